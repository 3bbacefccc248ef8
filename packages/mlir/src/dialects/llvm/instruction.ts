// The frame of an op that is one instruction. The IR's own rules check its types.
import { Flag, typeProblem, VOID, type Details, type Op, type Type, type Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Operation } from "../../tree/operation.ts";
import type { MlirType } from "../../tree/types.ts";
import { fastMathFlags, overflowFlags } from "../arith/flags.ts";
import type { OpDefinition } from "../dialect.ts";
import { annotate } from "./facts.ts";

/** The words before an op's operands, each with the attribute that the generic form has for it. */
const KEYWORDS = [
  { word: "exact", attribute: "isExact", flag: Flag.exact },
  { word: "disjoint", attribute: "isDisjoint", flag: Flag.disjoint },
  { word: "nneg", attribute: "nonNeg", flag: Flag.nneg },
  { word: "volatile", attribute: "volatile_", flag: Flag.volatile },
];

export function parseKeywords(p: Parser, op: Operation): void {
  for (const { word, attribute } of KEYWORDS) if (p.accept(word)) op.attributes.set(attribute, { kind: "unit" });
}

export function flagsOf(op: Operation): number {
  const worded = KEYWORDS.reduce((all, { attribute, flag }) => (op.attributes.has(attribute) ? all | flag : all), 0);
  // The generic form gives a number, in which `nsw` is 1 and `nuw` is 2.
  const bits = op.attributes.get("overflowFlags")?.kind === "int" ? op.integer("overflowFlags") : undefined;
  const overflow = bits === undefined ? overflowFlags(op) : (bits & 1 && Flag.nsw) | (bits & 2 && Flag.nuw);
  return worded | overflow | fastMathFlags(op, "fastmathFlags");
}

/** `void` if it has no result. */
export function resultType(op: Operation): Type {
  if (op.results.length > 1) op.fail("must have 0 or 1 result");
  return op.results[0] ? plainType(op.results[0].type) : VOID;
}

/** Checks and builds the instruction, and defines the op's result as that. */
export function emit(op: Operation, cx: Lowering, name: Op, operands: readonly Value[], more?: Partial<Details>): void {
  const [type, details] = [resultType(op), { flags: flagsOf(op), ...more }];
  const problem = typeProblem({ op: name, type, operands, ...details });
  if (problem) op.fail(`is ill-typed: ${problem}`);
  const inst = cx.b.emit(name, type, operands, details);
  annotate(op, inst);
  cx.defineAll(op.results, [inst]);
}

export function instruction(
  name: Op,
  parse: (p: Parser, op: Operation) => readonly MlirType[],
  details?: (op: Operation) => Partial<Details>,
): OpDefinition {
  return { parse, lower: (op, cx) => emit(op, cx, name, cx.values(op.operands), details?.(op)) };
}
