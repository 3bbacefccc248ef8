// `affine.parallel`. Each side's bounds are one map, whose results fall into a group for each dimension.
import type { Value } from "@phiddle/ir";
import { index } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { plainType } from "../../lowering/types.ts";
import { parseAffineExpr } from "../../syntax/affine.ts";
import type { Parser } from "../../syntax/parser.ts";
import { constantValue } from "../../tree/affine.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, scalarOf } from "../../tree/types.ts";
import { ATOMIC_KINDS, atomicKindNumber } from "../arith/atomic-kinds.ts";
import { combine, emptyReduction, type CombiningKind } from "../arith/combine.ts";
import type { OpDefinition } from "../dialect.ts";
import { lowerNest } from "../structured/counted-loop.ts";
import { checkYields, parseCounters } from "../structured/regions.ts";
import { applyMap, extremum } from "./expressions.ts";
import { addMap, checkMapOperands, inputCount, mapOf, parseInlineMap } from "./operands.ts";

type Side = "lower" | "upper";

function parseReduction(p: Parser): number {
  const start = p.position;
  const spelling = p.string();
  const number = atomicKindNumber(spelling);
  return number >= 0 ? number : p.fail(`invalid reduction value: "${spelling}"`, p.since(start));
}

/** `(0, max(%i, 4))` */
function parseBounds(p: Parser, op: Operation, side: Side): void {
  const bounds = parseInlineMap(p, (expr) => {
    const groups = p.list("()", () => (p.accept(side === "lower" ? "max" : "min") ? p.list("()", expr) : [expr()]));
    op.attributes.set(`${side}BoundsGroups`, sizesAttribute(groups.map(({ length }) => length)));
    return groups.flat();
  });
  addMap(p, op, `${side}BoundsMap`, bounds);
}

/** `4`, or an expression of numbers, such as `2 * 2`. */
function parseStep(p: Parser): number {
  const start = p.position;
  const refuse = (): never => p.fail("steps must be constant integers", p.since(start));
  return Number(constantValue(parseAffineExpr(p, refuse)) ?? refuse());
}

function operandsOf(op: Operation, side: Side): MlirValue[] {
  const count = inputCount(mapOf(op, "lowerBoundsMap"));
  return side === "lower" ? op.operands.slice(0, count) : op.operands.slice(count);
}

function checkBounds(op: Operation, side: Side, rank: number): void {
  const map = mapOf(op, `${side}BoundsMap`);
  const groups = op.integers(`${side}BoundsGroups`);
  if (groups.length !== rank) op.fail(`expected ${rank} ${side} bounds, but found ${groups.length}`);
  if (groups.some((size) => size <= 0) || groups.reduce((sum, size) => sum + size, 0) !== map.results.length) {
    op.fail(`expected ${side} bounds map to have one or more results for each group`);
  }
  checkMapOperands(op, map, operandsOf(op, side));
}

function lowerBounds(op: Operation, cx: Lowering, side: Side): Value[] {
  const values = applyMap(cx, mapOf(op, `${side}BoundsMap`), operandsOf(op, side));
  const which = side === "lower" ? "smax" : "smin";
  return op.integers(`${side}BoundsGroups`).map((size) => extremum(cx.b, which, values.splice(0, size)));
}

/** Checked against the results. */
function reductionsOf(op: Operation): CombiningKind[] {
  const numbers = op.integers("reductions");
  if (numbers.length !== op.results.length) op.fail("a reduction must be specified for each output");
  return numbers.map((number, position) => {
    const [name, kind] = ATOMIC_KINDS[number] ?? op.fail("invalid reduction attribute");
    if (!kind) return op.decline(`with the reduction "${name}"`);
    const scalar = scalarOf(op.result(position).type).kind;
    const fits = name.endsWith("f") ? scalar === "float" : scalar === "int" || scalar === "index";
    return fits ? kind : op.fail("result type cannot match reduction attribute");
  });
}

export const parallel: OpDefinition = {
  parse(p, op) {
    const counters = parseCounters(p);
    p.expect("=");
    parseBounds(p, op, "lower");
    p.expect("to");
    parseBounds(p, op, "upper");
    const steps = p.accept("step") ? p.list("()", () => parseStep(p)) : counters.map(() => 1);
    op.attributes.set("steps", sizesAttribute(steps));
    op.attributes.set("reductions", sizesAttribute(p.accept("reduce") ? p.list("()", () => parseReduction(p)) : []));
    const results = p.arrowTypes();
    p.region(op, counters, "affine.yield");
    p.attributes(op);
    return results;
  },
  verify(op) {
    const steps = op.integers("steps");
    if (steps.some((step) => step <= 0)) op.fail("expected steps to be positive");
    checkBounds(op, "lower", steps.length);
    checkBounds(op, "upper", steps.length);
    reductionsOf(op);
    const counters = steps.map(() => INDEX);
    checkYields(op, 0, counters, "affine.yield");
  },
  lower(op, cx) {
    const [lower, upper] = [lowerBounds(op, cx, "lower"), lowerBounds(op, cx, "upper")];
    const ranges = op
      .integers("steps")
      .map((step, axis) => ({ lower: lower[axis]!, upper: upper[axis]!, step: index(step), isParallel: true }));
    const kinds = reductionsOf(op);
    const initial = kinds.map((kind, position) => [emptyReduction(kind, plainType(op.result(position).type))]);
    lowerNest(op, cx, ranges, initial, (soFar) =>
      cx
        .inline(op.region().entry)
        .map(([value], position) => [combine(cx.b, kinds[position]!, soFar[position]![0]!, value!)]),
    );
  },
};
