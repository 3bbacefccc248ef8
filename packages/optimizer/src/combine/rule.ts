// What a rule is.
import type { Builder, Instruction, Value } from "@phiddle/ir";

/** Gives a simpler value to stand for the instruction, and builds nothing unless it does. */
export type Rule = (inst: Instruction, builder: Builder) => Value | undefined;
