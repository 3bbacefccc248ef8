// A small count beside a tab's title.
import type { ReactNode } from "react";
import "./ui.css";

export function Badge({
  count,
  isAlarming = false,
}: {
  readonly count: number;
  readonly isAlarming?: boolean;
}): ReactNode {
  return count > 0 && <span className={isAlarming ? "badge badge-alarming" : "badge"}>{count}</span>;
}
