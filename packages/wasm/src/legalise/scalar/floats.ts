// Float arithmetic and comparison. `prefix` is `f32`, `f64`, `f32x4` or `f64x2`.
import { Flag, type FloatType, type Op, type Predicate } from "@phiddle/ir";
import { constant, i32, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";

const VERBS: Partial<Record<Op, string>> = {
  fneg: "neg",
  fabs: "abs",
  fadd: "add",
  fsub: "sub",
  fmul: "mul",
  fdiv: "div",
  ftrunc: "trunc",
  roundeven: "nearest",
  minimum: "min",
  maximum: "max",
  minnum: "min",
  maxnum: "max",
};

export function floatOp(
  code: MachineBuilder,
  prefix: string,
  op: Op,
  flags: number,
  args: readonly MachineNode[],
): MachineNode {
  const [a, b] = args as [MachineNode, MachineNode];
  const isVector = a.type === "v128";
  const verb = VERBS[op] ?? op;
  const has = (flag: number): boolean => (flags & flag) === flag;
  if (isVector && op === "copysign") {
    return code.op("v128.bitselect", b, a, code.op(`${prefix}.neg`, constant("v128", 0)));
  }
  if (isVector && (verb === "min" || verb === "max") && has(Flag.nnan | Flag.nsz)) {
    return code.op(`${prefix}.p${verb}`, a, b);
  }
  const result = code.op(`${prefix}.${verb}`, ...args);
  if ((op !== "minnum" && op !== "maxnum") || has(Flag.nnan)) return result;
  const ifNan = (tested: MachineNode, then: MachineNode, otherwise: MachineNode): MachineNode => {
    const isNan = code.op(`${prefix}.ne`, tested, tested);
    return isVector ? code.op("v128.bitselect", then, otherwise, isNan) : code.select(isNan, then, otherwise);
  };
  return ifNan(a, b, ifNan(b, a, result));
}

const NEGATIONS: Partial<Record<Predicate, Predicate>> = {
  true: "false",
  uno: "ord",
  ueq: "one",
  ult: "oge",
  ule: "ogt",
  ugt: "ole",
  uge: "olt",
};

/** Returns a condition, or a mask. */
export function compareFloats(
  code: MachineBuilder,
  prefix: string,
  predicate: Predicate,
  a: MachineNode,
  b: MachineNode,
): MachineNode {
  const isVector = a.type === "v128";
  const negation = NEGATIONS[predicate];
  if (negation) return code.op(isVector ? "v128.not" : "i32.eqz", compareFloats(code, prefix, negation, a, b));
  const test = (verb: string, left: MachineNode, right: MachineNode): MachineNode =>
    code.op(`${prefix}.${verb}`, left, right);
  if (predicate === "false") return isVector ? constant("v128", 0) : i32(0);
  if (predicate === "ord") return code.binary("and", test("eq", a, a), test("eq", b, b));
  if (predicate === "one") return code.binary("or", test("lt", a, b), test("gt", a, b));
  return test(predicate.slice(1), a, b);
}

/** An `f32` or `f64` as a scalar of the type. */
export function convertFloat(code: MachineBuilder, value: MachineNode, type: FloatType): MachineNode {
  if (value.type === `f${type.bits}`) return value;
  return code.op(type.bits === 32 ? "f32.demote_f64" : "f64.promote_f32", value);
}
