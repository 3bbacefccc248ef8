// Ops that combine the elements of one vector along some of its dimensions.
import { concatenate, type Value } from "@phiddle/ir";
import { inversePermutation, range } from "../../lists.ts";
import type { Operation } from "../../tree/operation.ts";
import { isSameType, scalarOf, vectorType, type VectorType } from "../../tree/types.ts";
import { combine } from "../arith/combine.ts";
import { fastMathFlags, parseFastMath } from "../arith/flags.ts";
import { checkCounts } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseIntegers } from "../syntax.ts";
import { accumulate, maskable, reduceLanes } from "./folding.ts";
import { checkType, parseInto, parseTrailingVector, vectorOf } from "./forms.ts";
import { kindOf, parseKind } from "./kinds.ts";
import { lanesAlong, pickLanes, type Shape } from "./shapes.ts";

const sourceOf = (op: Operation): VectorType => vectorOf(op, op.operand(0));

export const reduction = maskable({
  parse(p, op) {
    parseKind(p, op);
    const operands = p.uses();
    parseFastMath(p, op);
    const types = parseInto(p, op);
    p.addOperands(op, operands, operands.length > 1 ? types : [types[0]]);
    return [types[1]];
  },
  verify(op) {
    const { shape, element } = sourceOf(op);
    checkCounts(op, Math.min(op.operands.length, 2), 1);
    if (shape.length > 1) op.fail(`unsupported reduction rank: ${shape.length}`);
    if (!isSameType(op.result().type, element))
      op.fail("failed to verify that source operand and result have same element type");
    if (op.operands[1]) checkType(op, op.operands[1], element, "accumulator");
    if (!op.attributes.has("kind")) op.fail("requires attribute 'kind'");
    kindOf(op, element);
  },
  maskShape: (op) => sourceOf(op).shape,
  compute(op, cx, mask) {
    const [source, accumulator] = cx.values(op.operands);
    const kind = kindOf(op, op.result().type);
    return reduceLanes(cx.b, source!, { kind, accumulator, mask, flags: fastMathFlags(op) });
  },
});

const keptAxes = (shape: Shape, reduced: readonly number[]): number[] =>
  range(shape.length).filter((axis) => !reduced.includes(axis));

function withoutAxes({ shape, element }: VectorType, reduced: readonly number[]): VectorType {
  const kept = shape.filter((_, axis) => !reduced.includes(axis));
  return vectorType(kept, element);
}

/** For each point of the reduced dimensions, in row-major order, the lanes that lie there. */
function slicesOf(shape: Shape, reduced: readonly number[]): number[][] {
  const first = lanesAlong(shape, keptAxes(shape, reduced));
  const axes = range(shape.length).filter((axis) => reduced.includes(axis));
  return lanesAlong(shape, axes).map((offset) => first.map((lane) => lane + offset));
}

export const multiReduction = maskable({
  parse(p, op) {
    parseKind(p, op);
    const operands = p.uses();
    p.attributes(op);
    parseIntegers(p, op, "reduction_dims");
    const source = parseTrailingVector(p, op);
    p.expect("to");
    const result = p.type();
    p.addOperands(op, operands, operands.length > 1 ? [source, result] : [source]);
    return [result];
  },
  verify(op) {
    const source = sourceOf(op);
    // Older releases had no accumulator.
    checkCounts(op, Math.min(op.operands.length, 2), 1);
    const reduced = op.integers("reduction_dims");
    const wrong = reduced.find((axis) => source.shape[axis] === undefined);
    if (wrong !== undefined) op.fail(`reduction dimension ${wrong} is out of range`);
    const kept = withoutAxes(source, reduced);
    const { type } = op.result();
    if (!isSameType(type, kept.shape.length > 0 ? kept : kept.element))
      op.fail(`destination type '${type.text}' is incompatible with source type '${source.text}'`);
    if (op.operands[1]) checkType(op, op.operands[1], type, "accumulator");
    kindOf(op, source.element);
  },
  maskShape: (op) => sourceOf(op).shape,
  compute(op, cx, mask) {
    const { b } = cx;
    const [source, initial] = cx.values(op.operands);
    const { type } = op.result();
    const kind = kindOf(op, scalarOf(type));
    if (type.kind !== "vector") return reduceLanes(b, source!, { kind, accumulator: initial, mask });
    let accumulator = initial;
    for (const lanes of slicesOf(sourceOf(op).shape, op.integers("reduction_dims"))) {
      const term = pickLanes(b, source!, lanes);
      accumulator = accumulate(b, term, { kind, accumulator, mask: mask && pickLanes(b, mask, lanes) });
    }
    return accumulator!;
  },
});

export const scan: OpDefinition = {
  parse(p, op) {
    parseKind(p, op);
    const operands = p.uses();
    p.attributes(op);
    const types = p.colonTypes();
    p.addOperands(op, operands, types);
    return types;
  },
  verify(op) {
    checkCounts(op, 2, 2);
    const source = sourceOf(op);
    const axis = op.integer("reduction_dim");
    if (source.shape[axis] === undefined)
      op.fail(`reduction dimension ${axis} has to be less than ${source.shape.length}`);
    const slice = withoutAxes(source, [axis]);
    checkType(op, op.operand(1), slice, "initial value");
    checkType(op, op.result(0), source, "result");
    checkType(op, op.result(1), slice, "accumulated value");
    op.attribute("inclusive", "int");
    kindOf(op, source.element);
  },
  lower(op, cx) {
    const { b } = cx;
    const { shape, element } = sourceOf(op);
    const source = cx.value(op.operand(0));
    const slices = slicesOf(shape, [op.integer("reduction_dim")]);
    // As in MLIR's lowering, only an exclusive scan reads its initial value.
    const isInclusive = op.integer("inclusive") !== 0;
    const terms = (isInclusive ? slices : slices.slice(0, -1)).map((lanes) => pickLanes(b, source, lanes));
    const totals: Value[] = [isInclusive ? terms.shift()! : cx.value(op.operand(1))];
    for (const term of terms) totals.push(combine(b, kindOf(op, element), totals.at(-1)!, term));
    const places = inversePermutation(slices.flat());
    cx.defineAll(op.results, [pickLanes(b, concatenate(b, totals), places), totals.at(-1)!]);
  },
};
