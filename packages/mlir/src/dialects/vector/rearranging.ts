// Ops that give the same lanes or bits in another shape or order.
import { laneBits, laneCount } from "@phiddle/ir";
import { range } from "../../lists.ts";
import { plainType } from "../../lowering/types.ts";
import type { Operation } from "../../tree/operation.ts";
import { isSameType, type MlirVectorType, product, vectorType } from "../../tree/types.ts";
import { checkCounts } from "../common/checks.ts";
import { parseConversion, parseIntegers } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, parseTrailingVector, parseVectorType, vectorOf } from "./checks.ts";
import { lanesAlong, mixLanes, pickLanes, POISON_LANE, vectorShapeOf } from "./shapes.ts";

export const shapeCast: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    const [from, to] = [vectorOf(op, op.operand(0)), vectorOf(op, op.result())];
    const [before, after] = [product(from.shape), product(to.shape)];
    if (!isSameType(from.element, to.element)) op.fail("has different source and result element types");
    if (before !== after) op.fail(`has different number of elements at source (${before}) and result (${after})`);
  },
  lower: (op, cx) => cx.define(op.result(), cx.value(op.operand(0))),
};

const rowBits = ({ shape, element }: MlirVectorType): number => (shape.at(-1) ?? 1) * laneBits(plainType(element));

export const bitcast: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    const [from, to] = [vectorOf(op, op.operand(0)), vectorOf(op, op.result())];
    if (from.shape.length !== to.shape.length) op.fail("failed to verify that all of {source, result} have same rank");
    const differing = from.shape.slice(0, -1).findIndex((size, axis) => size !== to.shape[axis]);
    if (differing >= 0) op.fail(`dimension size mismatch at: ${differing}`);
    if (rowBits(from) !== rowBits(to)) op.fail("source/result bitwidth of the minor 1-D vectors must be equal");
  },
  lower(op, cx) {
    cx.define(op.result(), cx.b.cast("bitcast", cx.value(op.operand(0)), plainType(op.result().type)));
  },
};

/** Older releases called it `transp`. */
const permutationOf = (op: Operation): number[] => op.integers(op.attributes.has("transp") ? "transp" : "permutation");

export const transpose: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.expect(",");
    parseIntegers(p, op, "permutation");
    p.addOperands(op, [source], parseTrailingVector(p, op));
    p.expect("to");
    return [p.type()];
  },
  verify(op) {
    checkCounts(op, 1, 1);
    const { shape, element } = vectorOf(op, op.operand(0));
    const permutation = permutationOf(op);
    if (permutation.length !== shape.length) op.fail(`transposition length mismatch: ${permutation.length}`);
    const permuted = permutation.map((axis, place) => {
      if (permutation.indexOf(axis) < place) op.fail(`duplicate position index: ${axis}`);
      return shape[axis] ?? op.fail(`transposition index out of range: ${axis}`);
    });
    checkType(op, op.result(), vectorType(permuted, element), "result");
  },
  lower(op, cx) {
    const lanes = lanesAlong(vectorShapeOf(op.operand(0).type), permutationOf(op));
    cx.define(op.result(), pickLanes(cx.b, cx.value(op.operand(0)), lanes));
  },
};

const withRows = ({ shape, element }: MlirVectorType, rows: number): MlirVectorType =>
  vectorType([rows, ...shape.slice(1)], element);

export const shuffle: OpDefinition = {
  parse(p, op) {
    const operands = p.uses();
    const mask = parseIntegers(p, op, "mask");
    const left = parseTrailingVector(p, op);
    p.expect(",");
    p.addOperands(op, operands, [left, p.type()]);
    return [withRows(left, mask.length)];
  },
  verify(op) {
    checkCounts(op, 2, 1);
    const [left, right] = [vectorOf(op, op.operand(0)), vectorOf(op, op.operand(1))];
    const mask = op.integers("mask");
    if (left.shape.length !== right.shape.length) op.fail("rank mismatch");
    if (!isSameType(withRows(left, 1), withRows(right, 1))) op.fail("dimension mismatch");
    if (mask.length === 0) op.fail("invalid mask length");
    const rows = (left.shape[0] ?? 1) + (right.shape[0] ?? 1);
    const wrong = mask.findIndex((row) => row < POISON_LANE || row >= rows);
    if (wrong >= 0) op.fail(`mask index #${wrong + 1} out of range`);
    checkType(op, op.result(), withRows(left, mask.length), "result");
  },
  lower(op, cx) {
    const width = product(vectorOf(op, op.result()).shape.slice(1));
    const lanes = op
      .integers("mask")
      .flatMap((row) => range(width, row * width).map((lane) => (row === POISON_LANE ? POISON_LANE : lane)));
    cx.define(op.result(), mixLanes(cx.b, cx.value(op.operand(0)), cx.value(op.operand(1)), lanes));
  },
};

const scaleRows = ({ shape, element }: MlirVectorType, factor: number): MlirVectorType =>
  vectorType([...shape.slice(0, -1), (shape.at(-1) ?? 1) * factor], element);

export const interleave: OpDefinition = {
  parse(p, op) {
    const operands = p.uses();
    const type = parseTrailingVector(p, op);
    p.addOperands(op, operands, [type, type]);
    return [p.accept("->") ? parseVectorType(p) : scaleRows(type, 2)];
  },
  verify(op) {
    checkCounts(op, 2, 1);
    const type = vectorOf(op, op.operand(0));
    checkType(op, op.operand(1), type, "operand #1");
    checkType(op, op.result(), scaleRows(type, 2), "result");
  },
  lower(op, cx) {
    const [left, right] = [cx.value(op.operand(0)), cx.value(op.operand(1))];
    const length = laneCount(left.type);
    const lanes = range(length).flatMap((lane) => [lane, length + lane]);
    cx.define(op.result(), cx.b.shuffle(left, right, lanes));
  },
};

export const deinterleave: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.addOperands(op, [source], parseTrailingVector(p, op));
    p.expect("->");
    const half = p.type();
    return [half, half];
  },
  verify(op) {
    checkCounts(op, 1, 2);
    const type = vectorOf(op, op.operand(0));
    if ((type.shape.at(-1) ?? 1) % 2 !== 0)
      op.fail("failed to verify that the trailing dimension of the source vector has an even number of elements");
    for (const result of op.results) checkType(op, result, scaleRows(type, 1 / 2), "result");
  },
  lower(op, cx) {
    const source = cx.value(op.operand(0));
    const pairs = range(laneCount(source.type) / 2);
    const half = (parity: number): number[] => pairs.map((pair) => 2 * pair + parity);
    cx.defineAll(op.results, [pickLanes(cx.b, source, half(0)), pickLanes(cx.b, source, half(1))]);
  },
};
