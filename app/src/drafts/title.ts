// Names a draft after what it holds.
import type { Snapshot } from "@phiddle/engine/protocol";
import { functionLabel } from "../document/names.ts";

const LONGEST_TITLE = 40;
const DEFINITION = /^[ \t]*(?:define|func\.func|llvm\.func)\b[^@\n]*@("[^"\n]*"|[\w.$-]+)/m;

/** The chosen function, or else the first one, or else the first line. */
export function draftTitle({ source, function: chosen }: Snapshot): string {
  const name = chosen ?? DEFINITION.exec(source)?.[1];
  if (name !== undefined) return functionLabel(name);
  const opening = source.trimStart().slice(0, LONGEST_TITLE);
  return opening.split(/[\r\n]/)[0]!;
}
