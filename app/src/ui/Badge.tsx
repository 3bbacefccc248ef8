// A small count beside a tab's title.
import type { ReactNode } from "react";
import "./badge.css";

interface Props {
  readonly count: number;
  readonly isAlarming?: boolean;
}

export function Badge({ count, isAlarming = false }: Props): ReactNode {
  return count > 0 && <span className={isAlarming ? "badge badge-alarming" : "badge"}>{count}</span>;
}
