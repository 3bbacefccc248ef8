// The loops and the conditional of `affine`.
import { signedValue, type Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { allOf } from "../../lowering/control.ts";
import { index } from "../../lowering/memory/buffer.ts";
import { plainType } from "../../lowering/types.ts";
import { parseAffineExpr } from "../../syntax/affine.ts";
import type { Parser } from "../../syntax/parser.ts";
import { affineConstant, constantValue } from "../../tree/affine.ts";
import { intAttribute, sizesAttribute } from "../../tree/attributes.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, scalarOf } from "../../tree/types.ts";
import { checkedGroups } from "../common/checks.ts";
import {
  ATOMIC_KINDS,
  atomicKindNumber,
  combine,
  type CombiningKind,
  emptyReduction,
} from "../common/combining-kinds.ts";
import { lowerFor, lowerIf, lowerNest } from "../common/control-flow.ts";
import {
  bindIterArgs,
  checkForRegion,
  checkIfRegions,
  checkYields,
  parseIfRegions,
  parseInductionVariable,
  parseInductionVariables,
  parseIterArgs,
} from "../common/regions.ts";
import type { OpDefinition } from "../dialect.ts";
import {
  addMap,
  type AppliedMap,
  applyMap,
  checkMapOperands,
  extremum,
  inputCount,
  mapOf,
  parseAppliedMap,
  parseInlineMap,
  parseMapOperands,
} from "./maps.ts";

// `affine.for` and `affine.if`.

/** A number, a value, or a map, which needs its `prefix` if it has several results. */
function parseBound(p: Parser, op: Operation, side: "lower" | "upper", prefix: "max" | "min"): AppliedMap {
  const hasPrefix = p.accept(prefix);
  const start = p.position;
  if (p.isAt("%")) return { map: { dims: 0, symbols: 1, results: [{ kind: "symbol", position: 0 }] }, uses: [p.use()] };
  if (p.peek(/-?\d/y)) return { map: { dims: 0, symbols: 0, results: [affineConstant(p.integer())] }, uses: [] };
  if (!p.isAt("#") && !p.isAt("affine_map")) p.expected("valid affine map representation for loop bounds");
  const bound = parseAppliedMap(p, op);
  if (bound.map.results.length > 1 && !hasPrefix) {
    p.fail(`${side} loop bound affine map with multiple results requires '${prefix}' prefix`, p.since(start));
  }
  return bound;
}

const stepOf = (op: Operation): bigint => signedValue(op.attribute("step", "int").constant);

export const forOp: OpDefinition = {
  parse(p, op) {
    const counter = { use: parseInductionVariable(p), type: INDEX };
    p.expect("=");
    const lower = parseBound(p, op, "lower", "max");
    p.expect("to");
    const upper = parseBound(p, op, "upper", "min");
    addMap(p, op, "lowerBoundMap", lower);
    addMap(p, op, "upperBoundMap", upper);
    op.attributes.set("step", intAttribute(p.accept("step") ? p.integer() : 1));
    const assignments = p.accept("iter_args") ? parseIterArgs(p) : [];
    const results = p.arrowTypes();
    p.setOperandGroups(op, [lower.uses.length, upper.uses.length, assignments.length]);
    p.region(op, [counter, ...bindIterArgs(p, op, assignments, results)], "affine.yield");
    p.attributes(op);
    return results;
  },
  verify(op) {
    const groups = checkedGroups(op, 3);
    ["lower", "upper"].forEach((side, group) => {
      const map = mapOf(op, `${side}BoundMap`);
      if (map.results.length === 0) op.fail(`expected ${side} bound map to have at least one result`);
      checkMapOperands(op, map, groups[group]!);
    });
    if (stepOf(op) < 0n) op.fail("expected step to be representable as a positive signed integer");
    checkForRegion(op, INDEX, groups[2]!, "affine.yield");
  },
  lower(op, cx) {
    const [lowerOperands = [], upperOperands = [], inits = []] = op.operandGroups();
    const lower = extremum(cx.b, "smax", applyMap(cx, mapOf(op, "lowerBoundMap"), lowerOperands));
    const upper = extremum(cx.b, "smin", applyMap(cx, mapOf(op, "upperBoundMap"), upperOperands));
    lowerFor(op, cx, { lower, upper, step: index(stepOf(op)) }, inits);
  },
};

export const ifOp: OpDefinition = {
  parse(p, op) {
    const start = p.position;
    const condition = p.attribute();
    if (condition.kind !== "set") return p.fail("expected an integer set", p.since(start));
    op.attributes.set("condition", condition);
    p.addOperands(op, parseMapOperands(p, op, condition.set), INDEX);
    return parseIfRegions(p, op, "affine.yield");
  },
  verify(op) {
    checkMapOperands(op, op.attribute("condition", "set").set, op.operands);
    checkIfRegions(op, "affine.yield");
  },
  lower(op, cx) {
    const { set } = op.attribute("condition", "set");
    const constraints = applyMap(cx, set, op.operands).map((value, position): Value =>
      cx.b.compare(set.isEquality[position] ? "eq" : "sge", value, index(0)),
    );
    lowerIf(op, cx, allOf(cx.b, constraints));
  },
};

// `affine.parallel`. Each side's bounds are one map, whose results fall into a group for each dimension.

type BoundSide = "lower" | "upper";

function parseReduction(p: Parser): number {
  const start = p.position;
  const spelling = p.string();
  const number = atomicKindNumber(spelling);
  return number >= 0 ? number : p.fail(`invalid reduction value: "${spelling}"`, p.since(start));
}

/** `(0, max(%i, 4))` */
function parseBounds(p: Parser, op: Operation, side: BoundSide): void {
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

function operandsOf(op: Operation, side: BoundSide): MlirValue[] {
  const count = inputCount(mapOf(op, "lowerBoundsMap"));
  return side === "lower" ? op.operands.slice(0, count) : op.operands.slice(count);
}

function checkBounds(op: Operation, side: BoundSide, rank: number): void {
  const map = mapOf(op, `${side}BoundsMap`);
  const groups = op.integers(`${side}BoundsGroups`);
  if (groups.length !== rank) op.fail(`expected ${rank} ${side} bounds, but found ${groups.length}`);
  if (groups.some((size) => size <= 0) || groups.reduce((sum, size) => sum + size, 0) !== map.results.length) {
    op.fail(`expected ${side} bounds map to have one or more results for each group`);
  }
  checkMapOperands(op, map, operandsOf(op, side));
}

function lowerBounds(op: Operation, cx: Lowering, side: BoundSide): Value[] {
  const values = applyMap(cx, mapOf(op, `${side}BoundsMap`), operandsOf(op, side));
  const which = side === "lower" ? "smax" : "smin";
  return op.integers(`${side}BoundsGroups`).map((size) => extremum(cx.b, which, values.splice(0, size)));
}

/** The kind of each reduction, verified against its result's type. */
function reductionsOf(op: Operation): CombiningKind[] {
  const numbers = op.integers("reductions");
  if (numbers.length !== op.results.length) op.fail("a reduction must be specified for each output");
  return numbers.map((number, position) => {
    const [name, kind] = ATOMIC_KINDS[number] ?? op.fail("invalid reduction attribute");
    if (!kind) return op.unsupported(`with the reduction "${name}"`);
    const scalar = scalarOf(op.result(position).type).kind;
    const fits = name.endsWith("f") ? scalar === "float" : scalar === "int" || scalar === "index";
    return fits ? kind : op.fail("result type cannot match reduction attribute");
  });
}

export const parallel: OpDefinition = {
  parse(p, op) {
    const counters = parseInductionVariables(p);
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
