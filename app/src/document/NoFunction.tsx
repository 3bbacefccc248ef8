// What a panel about a function shows while there is none.
import type { ReactNode } from "react";
import { useInspection } from "./store.ts";

export function NoFunction(): ReactNode {
  const isInspected = useInspection((answer) => answer !== undefined);
  return isInspected && <p className="placeholder">Paste a function into the editor. It needs no main or harness.</p>;
}
