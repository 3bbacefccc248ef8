// Opens an example, and runs it.
import { openSource } from "../document/store.ts";
import { run } from "../runs/run.ts";
import type { Example } from "./gallery.ts";

export function openExample({ source }: Example): void {
  openSource(source);
  run();
}
