// What the graph says of a function's steps, which depends on the language of its source.
import { cachedByShape, Flag, type Block, type Instruction } from "@phiddle/ir";

/** Lines are known by the ids of the instructions that begin them. */
export interface Narrator {
  textOf(step: Instruction): string;
  /** The lines that define what a line uses. */
  operandsOf(step: Instruction): number[];
  /** The line that defines what a block passes to a phi. */
  incomingOf(phi: Instruction, from: Block): number | undefined;
}

export const beginsLine = (inst: Instruction): boolean => inst.has(Flag.step) && inst.origin !== undefined;

const namesOf = cachedByShape((fn) => {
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
