// Affine maps as ops apply them: how their operands are written and checked, and how they are evaluated.
import { type Builder, Flag, I64, uniformInt, type Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { index } from "../../lowering/memory/buffer.ts";
import { parseAffineExpr } from "../../syntax/affine.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import type { AffineExpr, AffineMap } from "../../tree/affine.ts";
import { definingOp, MlirBlock, type MlirValue, type Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";
import { checkIndices } from "../common/checks.ts";

// The dimensions and symbols that an op passes to a map: how they are written, and which values may be one.

/** A map with its operands, which are not yet looked up. */
export interface AppliedMap {
  readonly map: AffineMap;
  readonly uses: readonly NameRef[];
}

/** `(%dims)[%symbols]`, after a map or a set. */
export function parseMapOperands(p: Parser, op: Operation, map: AffineMap): NameRef[] {
  const dims = p.list("()", () => p.use());
  const symbols = p.isAt("[") ? p.list("[]", () => p.use()) : [];
  if (dims.length !== map.dims || symbols.length !== map.symbols) {
    p.fail(`custom op '${op.name}' dimension or symbol index mismatch`, op.nameOrigin);
  }
  return [...dims, ...symbols];
}

/** `#map(%dims)[%symbols]` */
export function parseAppliedMap(p: Parser, op: Operation): AppliedMap {
  const start = p.position;
  const attribute = p.attribute();
  if (attribute.kind !== "map") return p.fail("expected an affine map", p.since(start));
  return { map: attribute.map, uses: parseMapOperands(p, op, attribute.map) };
}

/** A map that is written with values, as in `[%i + 1, symbol(%n)]`. `results` reads the list around its expressions. */
export function parseInlineMap(p: Parser, results: (expr: () => AffineExpr) => AffineExpr[]): AppliedMap {
  const variables = { dim: [] as NameRef[], symbol: [] as NameRef[] };
  const variable = (): AffineExpr => {
    const kind = p.accept("symbol") ? "symbol" : "dim";
    if (kind === "symbol") p.expect("(");
    const use = p.use();
    if (kind === "symbol") p.expect(")");
    const known = variables[kind].findIndex(({ name }) => name === use.name);
    return { kind, position: known >= 0 ? known : variables[kind].push(use) - 1 };
  };
  const exprs = results(() => parseAffineExpr(p, variable));
  const { dim, symbol } = variables;
  return { map: { dims: dim.length, symbols: symbol.length, results: exprs }, uses: [...dim, ...symbol] };
}

export function addMap(p: Parser, op: Operation, attribute: string, { map, uses }: AppliedMap): void {
  op.attributes.set(attribute, { kind: "map", map });
  p.addOperands(op, uses, INDEX);
}

export const mapOf = (op: Operation, attribute = "map"): AffineMap => op.attribute(attribute, "map").map;

export const inputCount = ({ dims, symbols }: AffineMap): number => dims + symbols;

const TAKE_ANY_INDEX = new Set(["affine.apply", "affine.min", "affine.max"]);

function isAffineInductionVariable({ owner }: MlirValue): boolean {
  return owner instanceof MlirBlock && owner.region.owner.name.startsWith("affine.");
}

function isLoadedInRegion(value: MlirValue): boolean {
  const op = definingOp(value);
  return op !== undefined && op.name.endsWith(".load") && op.parent?.name !== "func.func";
}

/**
 * Checks only those of MLIR's rules on dimensions and symbols that every release has. A run depends on none of them.
 */
export function checkMapOperands(op: Operation, map: AffineMap, operands: readonly MlirValue[]): void {
  if (operands.length !== inputCount(map))
    op.fail("operand count and affine map dimension and symbol count must match");
  checkIndices(op, operands);
  if (TAKE_ANY_INDEX.has(op.name)) return;
  if (operands.slice(0, map.dims).some(isLoadedInRegion)) op.fail("operand cannot be used as a dimension id");
  if (operands.slice(map.dims).some((symbol) => isAffineInductionVariable(symbol) || isLoadedInRegion(symbol))) {
    op.fail("operand cannot be used as a symbol");
  }
}

// Affine expressions as instructions. Division and remainder round down, and their divisor must be positive.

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
