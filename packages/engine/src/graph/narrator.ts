// What the graph says of a function's steps, which depends on the language of its source.
import { Flag, type Block, type Instruction } from "@phiddle/ir";

/** Lines are known by the ids of the instructions that begin them. */
export interface Narrator {
  textOf(step: Instruction): string;
  /** The lines that define what a line uses. */
  operandsOf(step: Instruction): number[];
  /** The line that defines what a block passes to a phi. */
  incomingOf(phi: Instruction, from: Block): number | undefined;
}

export const beginsLine = (inst: Instruction): boolean => inst.has(Flag.step) && inst.origin !== undefined;

export const blockName = (block: Block): string => block.name ?? (block === block.fn.entry ? "entry" : `bb${block.id}`);
