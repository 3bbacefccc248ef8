// Opens an example, and runs or compares it.
import { showComparison } from "../compare/store.ts";
import { openSource } from "../document/store.ts";
import { run } from "../runs/run.ts";
import type { Example } from "./gallery.ts";

export function openExample({ source, isComparison }: Example): void {
  openSource(source);
  run();
  if (isComparison) showComparison();
}
