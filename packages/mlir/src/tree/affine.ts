// Affine expressions, maps and sets.
import type { Size, StridedLayout } from "@phiddle/ir";
import { range, repeated } from "../lists.ts";

type AffineOperator = "+" | "*" | "mod" | "floordiv" | "ceildiv";

export type AffineExpr =
  | { readonly kind: "constant"; readonly value: bigint }
  | { readonly kind: "dim" | "symbol"; readonly position: number }
  | { readonly kind: AffineOperator; readonly left: AffineExpr; readonly right: AffineExpr };

/** An op that applies one passes its dimensions first, then its symbols. */
export interface AffineMap {
  readonly dims: number;
  readonly symbols: number;
  readonly results: readonly AffineExpr[];
}

/** Each result must be at least zero, or just zero where `isEquality` says so. */
export interface IntegerSet extends AffineMap {
  readonly isEquality: readonly boolean[];
}

export const affineConstant = (value: bigint | number): AffineExpr => ({ kind: "constant", value: BigInt(value) });
export const affineDim = (position: number): AffineExpr => ({ kind: "dim", position });

export function identityMap(dims: number): AffineMap {
  return { dims, symbols: 0, results: range(dims).map(affineDim) };
}

export function isIdentityMap({ dims, results }: AffineMap): boolean {
  return results.length === dims && results.every((expr, index) => expr.kind === "dim" && expr.position === index);
}

export function hasDims(expr: AffineExpr): boolean {
  return "left" in expr ? hasDims(expr.left) || hasDims(expr.right) : expr.kind === "dim";
}

/** The value of an expression of numbers alone. */
export function constantValue(expr: AffineExpr): bigint | undefined {
  if (!("left" in expr)) return expr.kind === "constant" ? expr.value : undefined;
  const [left, right] = [constantValue(expr.left), constantValue(expr.right)];
  if (left === undefined || right === undefined) return undefined;
  if (expr.kind === "+") return BigInt.asIntN(64, left + right);
  if (expr.kind === "*") return BigInt.asIntN(64, left * right);
  if (right <= 0n) return undefined;
  const remainder = ((left % right) + right) % right;
  if (expr.kind === "mod") return remainder;
  return (left - remainder) / right + (expr.kind === "ceildiv" && remainder > 0n ? 1n : 0n);
}

/** The strides that a memref's layout map amounts to, if it is one sum of dimensions times factors. */
export function stridesOfMap({ dims, results }: AffineMap): StridedLayout | undefined {
  const add = (a: Size, b: Size): Size => (a === "?" || b === "?" ? "?" : a + b);
  const times = (a: Size, b: Size): Size => (a === "?" || b === "?" ? "?" : a * b);
  const valueOf = (expr: AffineExpr): Size => {
    if (expr.kind === "constant") return Number(expr.value);
    if (expr.kind === "+") return add(valueOf(expr.left), valueOf(expr.right));
    return expr.kind === "*" ? times(valueOf(expr.left), valueOf(expr.right)) : "?";
  };
  const strides = repeated<Size>(0, dims);
  let offset: Size = 0;
  const collect = (expr: AffineExpr, factor: Size): boolean => {
    if (!hasDims(expr)) offset = add(offset, times(factor, valueOf(expr)));
    else if (expr.kind === "dim") strides[expr.position] = add(strides[expr.position]!, factor);
    else if (expr.kind === "+") return collect(expr.left, factor) && collect(expr.right, factor);
    else if (expr.kind !== "*") return false;
    else if (hasDims(expr.left)) return collect(expr.left, times(factor, valueOf(expr.right)));
    else return collect(expr.right, times(factor, valueOf(expr.left)));
    return true;
  };
  return results.length === 1 && collect(results[0]!, 1) ? { offset, strides } : undefined;
}
