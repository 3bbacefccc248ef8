// The type of the peephole rules that `instcombine` applies.
import type { Builder, Instruction, Value } from "@phiddle/ir";

/** Returns a simpler value to replace the instruction. A rule that returns `undefined` must not have built anything. */
export type CombineRule = (inst: Instruction, builder: Builder) => Value | undefined;
