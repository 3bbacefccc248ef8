// The reference semantics of the lane-wise operations, for defined operands of any width. It is slow, and follows the
// Language Reference. The interpreter's general path and the constant folders all call it.
import {
  isRunnableFormat,
  roundHalfToEven,
  roundIntegerToFormat,
  roundToFormat,
  type RunnableFormat,
} from "./floats.ts";
import { evaluateElementary } from "./math/evaluate.ts";
import { Flag, isElementaryOp, type Op, type Predicate } from "./ops.ts";
import type { Type } from "./types.ts";

/** `undefined behaviour` is for division. */
export type IntResult = bigint | "poison" | "undefined behaviour";

const smaller = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const larger = (a: bigint, b: bigint): bigint => (a > b ? a : b);
const bitLength = (value: bigint): number => (value === 0n ? 0 : value.toString(2).length);

/** An op of the `integer` family. Operands and result are unsigned. */
export function evaluateInt(op: Op, flags: number, bits: number, a: bigint, b = 0n, c = 0n): IntResult {
  const width = BigInt(bits);
  const [signedA, signedB] = [BigInt.asIntN(bits, a), BigInt.asIntN(bits, b)];
  const least = -(1n << (width - 1n));
  const wrap = (value: bigint): bigint => BigInt.asUintN(bits, value);
  const saturate = (value: bigint): bigint => wrap(larger(least, smaller(value, ~least)));
  const unless = (flag: number, isBroken: boolean, value: bigint): IntResult =>
    flags & flag && isBroken ? "poison" : wrap(value);
  const checked = (unsigned: bigint, signed: bigint): IntResult => {
    if (flags & Flag.nuw && wrap(unsigned) !== unsigned) return "poison";
    return unless(Flag.nsw, BigInt.asIntN(bits, signed) !== signed, unsigned);
  };
  const cannotDivideSigned = b === 0n || (signedA === least && signedB === -1n);

  switch (op) {
    case "add":
      return checked(a + b, signedA + signedB);
    case "sub":
      return checked(a - b, signedA - signedB);
    case "mul":
      return checked(a * b, signedA * signedB);
    case "and":
      return a & b;
    case "or":
      return unless(Flag.disjoint, (a & b) !== 0n, a | b);
    case "xor":
      return a ^ b;
    case "shl":
      return b >= width ? "poison" : checked(a << b, signedA << b);
    case "lshr":
    case "ashr":
      return b >= width ? "poison" : unless(Flag.exact, (a >> b) << b !== a, (op === "ashr" ? signedA : a) >> b);
    case "udiv":
      return b === 0n ? "undefined behaviour" : unless(Flag.exact, a % b !== 0n, a / b);
    case "urem":
      return b === 0n ? "undefined behaviour" : a % b;
    case "sdiv":
      return cannotDivideSigned
        ? "undefined behaviour"
        : unless(Flag.exact, signedA % signedB !== 0n, signedA / signedB);
    case "srem":
      return cannotDivideSigned ? "undefined behaviour" : wrap(signedA % signedB);
    case "smin":
      return wrap(smaller(signedA, signedB));
    case "smax":
      return wrap(larger(signedA, signedB));
    case "umin":
      return smaller(a, b);
    case "umax":
      return larger(a, b);
    case "abs":
      return unless(Flag.nsw, signedA === least, larger(signedA, -signedA));
    case "ctlz":
      return unless(Flag.zeroIsPoison, a === 0n, BigInt(bits - bitLength(a)));
    case "cttz":
      return unless(Flag.zeroIsPoison, a === 0n, a === 0n ? width : BigInt(bitLength(a & -a) - 1));
    case "ctpop":
      return BigInt(a.toString(2).replaceAll("0", "").length);
    case "fshl":
      return wrap((((a << width) | b) << (c % width)) >> width);
    case "fshr":
      return wrap(((a << width) | b) >> (c % width));
    case "sadd.sat":
      return saturate(signedA + signedB);
    case "ssub.sat":
      return saturate(signedA - signedB);
    case "uadd.sat":
      return smaller(a + b, wrap(-1n));
    case "usub.sat":
      return larger(a - b, 0n);
    default:
      throw new Error(`'${op}' is not an integer operation`);
  }
}

/**
 * An op of the `float` family, in doubles; rounding that to a narrower format gives the result.
 * `fneg`, `fabs` and `copysign` are not here: they work on bits, which a NaN in a number may lose.
 */
export function evaluateFloat(op: Op, format: RunnableFormat, a: number, b = 0): number {
  switch (op) {
    case "fadd":
      return a + b;
    case "fsub":
      return a - b;
    case "fmul":
      return a * b;
    case "fdiv":
      return a / b;
    case "frem":
      return a % b;
    case "sqrt":
      return Math.sqrt(a);
    case "floor":
      return Math.floor(a);
    case "ceil":
      return Math.ceil(a);
    case "ftrunc":
      return Math.trunc(a);
    case "roundeven":
      return roundHalfToEven(a);
    case "minimum":
      return Math.min(a, b);
    case "maximum":
      return Math.max(a, b);
    case "minnum":
    case "maxnum":
      if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) ? b : a;
      return op === "minnum" ? Math.min(a, b) : Math.max(a, b);
    default:
      if (isElementaryOp(op)) return evaluateElementary(op, format, a, b);
      throw new Error(`'${op}' is not a float operation`);
  }
}

function isRelated<T extends number | bigint>(relation: string, a: T, b: T): boolean {
  if (a === b) return relation === "eq" || relation === "ge" || relation === "le";
  return relation === "ne" || relation[0] === (a < b ? "l" : "g");
}

/** Operands are unsigned. */
export function compareInts(predicate: Predicate, bits: number, a: bigint, b: bigint): boolean {
  const relation = predicate.slice(-2);
  if (predicate[0] !== "s") return isRelated(relation, a, b);
  return isRelated(relation, BigInt.asIntN(bits, a), BigInt.asIntN(bits, b));
}

export function compareFloats(predicate: Predicate, a: number, b: number): boolean {
  if (predicate === "true" || predicate === "false") return predicate === "true";
  if (Number.isNaN(a) || Number.isNaN(b)) return predicate[0] === "u";
  if (predicate === "ord" || predicate === "uno") return predicate === "ord";
  return isRelated(predicate.slice(1), a, b);
}

/** A cast between integers, which are unsigned bigints, and floats, which are numbers. */
export function evaluateCast(
  op: Op,
  flags: number,
  from: Type,
  to: Type,
  value: bigint | number,
): bigint | number | "poison" {
  if (typeof value === "number") {
    if (to.kind === "float" && isRunnableFormat(to.format)) return roundToFormat(to.format, value);
    if (to.kind === "int") return truncateToInt(value, to.bits, op === "fptosi");
  } else if (from.kind === "int") {
    const signed = BigInt.asIntN(from.bits, value);
    if (flags & Flag.nneg && signed < 0n) return "poison";
    const source = op === "sext" || op === "sitofp" ? signed : value;
    if (to.kind === "float" && isRunnableFormat(to.format)) return roundIntegerToFormat(to.format, source);
    if (to.kind === "int") {
      const result = BigInt.asUintN(to.bits, source);
      if (flags & Flag.nuw && result !== value) return "poison";
      return flags & Flag.nsw && BigInt.asIntN(to.bits, result) !== signed ? "poison" : result;
    }
  }
  throw new Error(`'${op}' is not a cast between numbers here`);
}

function truncateToInt(value: number, bits: number, isSigned: boolean): bigint | "poison" {
  if (!Number.isFinite(value)) return "poison";
  const whole = BigInt(Math.trunc(value));
  const fits = (isSigned ? BigInt.asIntN(bits, whole) : BigInt.asUintN(bits, whole)) === whole;
  return fits ? BigInt.asUintN(bits, whole) : "poison";
}
