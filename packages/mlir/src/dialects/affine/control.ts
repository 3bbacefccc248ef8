// `affine.for` and `affine.if`.
import { signedValue, type Value } from "@phiddle/ir";
import { index } from "../../lowering/buffer.ts";
import { allOf } from "../../lowering/conditions.ts";
import type { Parser } from "../../syntax/parser.ts";
import { affineConstant } from "../../tree/affine.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";
import { checkedGroups } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { lowerFor } from "../structured/counted-loop.ts";
import { lowerIf } from "../structured/join.ts";
import {
  bindAssignments,
  checkForRegion,
  checkIfRegions,
  parseAssignments,
  parseCounter,
  parseIfRegions,
} from "../structured/regions.ts";
import { applyMap, extremum } from "./expressions.ts";
import { addMap, checkMapOperands, mapOf, parseAppliedMap, parseMapOperands, type AppliedMap } from "./operands.ts";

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
    const counter = { use: parseCounter(p), type: INDEX };
    p.expect("=");
    const lower = parseBound(p, op, "lower", "max");
    p.expect("to");
    const upper = parseBound(p, op, "upper", "min");
    addMap(p, op, "lowerBoundMap", lower);
    addMap(p, op, "upperBoundMap", upper);
    op.attributes.set("step", intAttribute(p.accept("step") ? p.integer() : 1));
    const assignments = p.accept("iter_args") ? parseAssignments(p) : [];
    const results = p.arrowTypes();
    p.setOperandGroups(op, [lower.uses.length, upper.uses.length, assignments.length]);
    p.region(op, [counter, ...bindAssignments(p, op, assignments, results)], "affine.yield");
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
