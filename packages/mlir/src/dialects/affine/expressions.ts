// Affine expressions as instructions. Division and remainder round down, and their divisor must be positive.
import { Flag, I64, uniformInt, type Builder, type Value } from "@phiddle/ir";
import { index } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import type { AffineExpr, AffineMap } from "../../tree/affine.ts";
import type { MlirValue } from "../../tree/operation.ts";

export function checkDivisor(b: Builder, divisor: Value): void {
  if ((uniformInt(divisor) ?? 0n) > 0n) return;
  b.assume(b.compare("sgt", divisor, index(0)), "an affine divisor must be positive, but is {0}", [divisor]);
}

/** The exponent of a constant power of two. */
function exponentOf(divisor: Value): number | undefined {
  const value = uniformInt(divisor) ?? 0n;
  return value > 0n && (value & (value - 1n)) === 0n ? value.toString(2).length - 1 : undefined;
}

export function floorDivide(b: Builder, dividend: Value, divisor: Value): Value {
  const exponent = exponentOf(divisor);
  if (exponent !== undefined) return b.binary("ashr", dividend, index(exponent));
  // For a negative x, the floor of x / d is ~(~x / d).
  const sign = b.binary("ashr", dividend, index(63));
  return b.binary("xor", b.binary("udiv", b.binary("xor", dividend, sign), divisor), sign);
}

function ceilDivide(b: Builder, dividend: Value, divisor: Value): Value {
  const quotient = b.binary("sdiv", dividend, divisor);
  const fallsShort = b.compare("slt", b.binary("mul", quotient, divisor, Flag.nsw), dividend);
  return b.binary("add", quotient, b.cast("zext", fallsShort, I64), Flag.nsw);
}

export function modulo(b: Builder, dividend: Value, divisor: Value): Value {
  const exponent = exponentOf(divisor);
  if (exponent !== undefined) return b.binary("and", dividend, index((1n << BigInt(exponent)) - 1n));
  const remainder = b.binary("srem", dividend, divisor);
  return b.select(b.compare("slt", remainder, index(0)), b.binary("add", remainder, divisor), remainder);
}

const DIVISIONS = { floordiv: floorDivide, ceildiv: ceilDivide, mod: modulo };

export function applyMap(cx: Lowering, map: AffineMap, operands: readonly MlirValue[]): Value[] {
  return evaluateMap(cx.b, map, cx.values(operands));
}

/** As in MLIR's own lowering, a sum wraps, and a product that overflows is poison. */
export function evaluateMap(b: Builder, map: AffineMap, values: readonly Value[]): Value[] {
  const evaluate = (expr: AffineExpr): Value => {
    if (expr.kind === "constant") return index(expr.value);
    if (!("left" in expr)) return values[expr.position + (expr.kind === "symbol" ? map.dims : 0)]!;
    const [left, right] = [evaluate(expr.left), evaluate(expr.right)];
    if (expr.kind === "+") return b.binary("add", left, right);
    if (expr.kind === "*") return b.binary("mul", left, right, Flag.nsw);
    checkDivisor(b, right);
    return DIVISIONS[expr.kind](b, left, right);
  };
  return map.results.map(evaluate);
}

export function extremum(b: Builder, which: "smin" | "smax", values: readonly Value[]): Value {
  return values.reduce((best, value) => b.binary(which, best, value));
}
