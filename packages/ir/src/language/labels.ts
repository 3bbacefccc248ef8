// What the graph says of a function's blocks and lines. A line of the graph is one operation of the source, and so one
// step of the debugger. It may be several instructions, and is known by the id of the first.
import { cachedByCfg } from "../analysis/index.ts";
import type { Origin } from "../diagnostics.ts";
import type { Block, Instruction, Value } from "../module.ts";
import { Flag } from "../ops.ts";

export interface GraphLabels {
  textOf(step: Instruction): string;
  /** The lines that define what a line uses. */
  operandsOf(step: Instruction): number[];
  /** The line that defines what a block passes to a phi. */
  incomingOf(phi: Instruction, from: Block): number | undefined;
  /** What the source calls a parameter or a result, and the line that defines it. */
  nameOf(value: Value): { readonly name: string; readonly line?: number } | undefined;
}

export const beginsLine = (inst: Instruction): boolean => inst.has(Flag.step) && inst.origin !== undefined;

const namesOf = cachedByCfg((fn) => {
  const names = new Map<Block, string>();
  const uses = new Map<string, number>();
  for (const block of fn.blocks) {
    let name = block.name ?? (block === fn.entry ? "entry" : `bb${block.id}`);
    while (uses.has(name)) {
      const count = uses.get(name)! + 1;
      uses.set(name, count);
      name = `${name}.${count}`;
    }
    uses.set(name, 1);
    names.set(block, name);
  }
  return names;
});

/** Unique in its function, since breakpoints and folds go by name. Two MLIR loops over `%i` give `body.i` and `body.i.2`. */
export const blockName = (block: Block): string => namesOf(block.fn).get(block)!;

const MAX_LENGTH = 600;
/** Each pattern below matches a string first and keeps it, so that nothing inside quotes is taken for noise. */
const STRING = String.raw`("[^"]*")`;
const COMMENT = new RegExp(String.raw`${STRING}|(?:;|//).*`, "g");
const SPACE = new RegExp(String.raw`${STRING}|\s+`, "g");
const NOISE = new RegExp(
  [
    STRING,
    String.raw`,? align \d+\b`,
    String.raw`, ![\w.]+ !(?:\d+|\w*[({]).*`,
    String.raw` #\d+\b`,
    String.raw` noundef\b`,
    String.raw` loc\(.*`,
    // What is left of a generic op whose regions follow.
    String.raw` ?\($`,
  ].join("|"),
  "g",
);

/** Positions stay as they were. */
export const withoutComments = (text: string): string =>
  text.replace(COMMENT, (comment, quoted?: string) => quoted ?? " ".repeat(comment.length));

/** The text of an operation, without comments, metadata and alignments. */
export function lineText({ start, end }: Origin, text: string): string {
  const wording = withoutComments(text.slice(start, Math.min(end, start + MAX_LENGTH)))
    .replace(SPACE, (_, quoted?: string) => quoted ?? " ")
    .replace(NOISE, "$1")
    .trim();
  return end - start > MAX_LENGTH ? `${wording}…` : wording;
}
