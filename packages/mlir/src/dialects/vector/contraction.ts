// Contractions, outer products and multiply-adds. `vector.contract` sums products over an iteration space, which
// indexing maps take to each operand. It is unrolled over its reduction dimensions, with one product for each lane of
// the result:
//
//   C[m, n] += A[m, k] * B[k, n]   =>   for each k:  C = C + shuffle(A, k) * shuffle(B, k)
//
// A scalar result is one reduction of all the products. Terms are added in the order of MLIR's own lowering, so that
// floats round alike. A contraction of more than `MAX_PRODUCTS` products is refused.
import { type Builder, Fault, laneBits, laneCount, type Value, withLaneType, zeroOf } from "@phiddle/ir";
import { range } from "../../lists.ts";
import { callLlvmIntrinsic } from "../../lowering/calls.ts";
import { plainType } from "../../lowering/types.ts";
import type { Attribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { type MlirType, type MlirVectorType, product, scalarOf, vectorType } from "../../tree/types.ts";
import { checkCounts, iteratorTypes } from "../common/checks.ts";
import { combine } from "../common/combining-kinds.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, parseTrailingVector, vectorOf } from "./checks.ts";
import { accumulate, kindOf, maskable, reduceLanes } from "./reductions.ts";
import { lanesAlong, pickLanes, type VectorShape, vectorShapeOf } from "./shapes.ts";

const MAX_PRODUCTS = 1 << 20;

/** Iterators, by their numbers. */
type IteratorList = readonly number[];

interface IterationSpace {
  readonly sizes: VectorShape;
  readonly reduced: IteratorList;
  /** The iterator of each dimension of each operand. */
  readonly left: IteratorList;
  readonly right: IteratorList;
  readonly result: IteratorList;
}

function axesOf(op: Operation, attribute: Attribute, operand: number, iterators: number): IteratorList {
  const expected = (what: string): never => op.fail(`expected indexing map ${operand} ${what}`);
  const { dims, symbols, results } = attribute.kind === "map" ? attribute.map : expected("to be an affine map");
  const rank = vectorShapeOf(op.operand(operand).type).length;
  if (symbols > 0) expected("to have no symbols");
  if (dims !== iterators) expected(`to have ${iterators} number of inputs`);
  if (results.length !== rank) expected(`to have ${rank} number of outputs`);
  const axes = results.flatMap((expr) => (expr.kind === "dim" ? [expr.position] : []));
  return new Set(axes).size === rank ? axes : expected("to be a projected permutation of its inputs");
}

function spaceOf(op: Operation): IterationSpace {
  const iterators = iteratorTypes(op, ["parallel", "reduction"]);
  const maps = op.attribute("indexing_maps", "array").items;
  if (maps.length !== 3) op.fail("expected an indexing map for each vector operand");
  const all = maps.map((map, operand) => axesOf(op, map, operand, iterators.length));
  const [left, right, result] = all as [IteratorList, IteratorList, IteratorList];
  const reduced = range(iterators.length).filter((axis) => iterators[axis] === "reduction");
  if (!reduced.some((axis) => left.includes(axis) && right.includes(axis)))
    op.fail("expected at least one contracting dimension pair");
  const sizes = range(iterators.length).map((axis) => {
    const [inLeft, inRight, inResult] = all.map(
      (axes, operand) => vectorShapeOf(op.operand(operand).type)[axes.indexOf(axis)],
    );
    const size = inLeft ?? inRight ?? op.fail("expected all dimensions to be either a LHS or a RHS dimension");
    const isReduced = reduced.includes(axis);
    if (size !== (inRight ?? size)) op.fail(`invalid ${isReduced ? "contracting" : "batch"} dimension map`);
    if (inResult !== (isReduced ? undefined : size)) op.fail("invalid accumulator/result vector shape");
    return size;
  });
  return { sizes, reduced, left, right, result };
}

/**
 * MLIR peels off the batch iterators, then the left operand's own, then the right's. If that meets a matrix product or
 * a matrix-vector product, it sums from zero and adds the accumulator last. Otherwise it sums from the accumulator.
 */
function addsAccumulatorLast({ reduced, left, right, result }: IterationSpace): boolean {
  const ownOf = (axes: IteratorList, other: IteratorList): IteratorList =>
    axes.filter((axis) => result.includes(axis) && !other.includes(axis));
  const peeledLast = [...ownOf(left, right), ...ownOf(right, left)].at(-1);
  return reduced.length === 1 && peeledLast !== undefined && peeledLast < reduced[0]!;
}

/** Factors are widened to the type of the accumulator, and integers keep their signs. */
function promote(b: Builder, factor: Value, element: MlirType): Value {
  const type = withLaneType(factor.type, plainType(element));
  return type === factor.type ? factor : b.cast(element.kind === "float" ? "fpext" : "sext", factor, type);
}

function checkPromotion(op: Operation, from: MlirType, to: MlirType): void {
  const [narrow, wide] = [plainType(from), plainType(to)];
  if (narrow !== wide && (narrow.kind !== wide.kind || laneBits(narrow) >= laneBits(wide)))
    op.unsupported(`from '${from.text}' into '${to.text}'`);
}

export const contract = maskable({
  parse(p, op) {
    const trait = p.attribute();
    if (trait.kind !== "dictionary") return p.fail("expected a dictionary of attributes", op.nameOrigin);
    for (const [name, attribute] of trait.entries) op.attributes.set(name, attribute);
    const operands = p.uses();
    p.attributes(op);
    const factors = p.colonTypes();
    p.expect("into");
    const result = p.type();
    p.addOperands(op, operands, [...factors, result]);
    return [result];
  },
  verify(op) {
    checkCounts(op, 3, 1);
    const { type } = op.result();
    for (const factor of op.operands.slice(0, 2)) checkPromotion(op, vectorOf(op, factor).element, scalarOf(type));
    checkType(op, op.operand(2), type, "accumulator");
    kindOf(op, scalarOf(type));
    if (product(spaceOf(op).sizes) > MAX_PRODUCTS)
      throw new Fault("limit", `this contraction has more than ${MAX_PRODUCTS} products`, op.nameOrigin);
  },
  maskShape: (op) => spaceOf(op).sizes,
  compute(op, cx, mask) {
    const { b } = cx;
    const space = spaceOf(op);
    const { type } = op.result();
    const kind = kindOf(op, scalarOf(type));
    const [left, right] = cx.values(op.operands.slice(0, 2)).map((factor) => promote(b, factor, scalarOf(type)));
    const initial = cx.value(op.operand(2));

    // A scalar is reduced from all the products at once, and a vector from one product for each lane at a time.
    const [across, along] = type.kind === "vector" ? [space.result, space.reduced] : [space.reduced, []];
    const slicer = (value: Value, own: IteratorList): ((iteration: number) => Value) => {
      const [lanes, offsets] = [lanesAlong(space.sizes, across, own), lanesAlong(space.sizes, along, own)];
      return (iteration) => {
        const shifted = lanes.map((lane) => lane + offsets[iteration]!);
        return pickLanes(b, value, shifted);
      };
    };
    const [leftAt, rightAt] = [slicer(left!, space.left), slicer(right!, space.right)];
    const maskAt = mask && slicer(mask, range(space.sizes.length));
    const fold = type.kind === "vector" ? accumulate : reduceLanes;

    const isInitialLast = kind === "add" && !mask && addsAccumulatorLast(space);
    let accumulator = isInitialLast ? zeroOf(initial.type) : initial;
    for (const iteration of range(product(along.map((axis) => space.sizes[axis]!)))) {
      const products = combine(b, "mul", leftAt(iteration), rightAt(iteration));
      accumulator = fold(b, products, { kind, accumulator, mask: maskAt?.(iteration) });
    }
    return isInitialLast ? combine(b, "add", accumulator, initial) : accumulator;
  },
});

// Multiply-adds and outer products.

/** MLIR's lowering leaves it to the target whether to round once or twice. */
function multiplyAdd(b: Builder, operands: readonly Value[]): Value {
  const { type } = operands[0]!;
  return callLlvmIntrinsic(b, "fmuladd", type, operands, [type]);
}

export const fma: OpDefinition = {
  parse(p, op) {
    const operands = p.uses();
    const type = parseTrailingVector(p, op);
    p.addOperands(op, operands, [type, type, type]);
    return [type];
  },
  verify(op) {
    checkCounts(op, 3, 1);
    const type = vectorOf(op, op.result());
    if (type.element.kind !== "float")
      op.fail(`operand #0 must be vector of floating-point values, but got '${type.text}'`);
    for (const operand of op.operands) checkType(op, operand, type, "operand");
  },
  lower: (op, cx) => cx.define(op.result(), multiplyAdd(cx.b, cx.values(op.operands))),
};

function outerType(op: Operation, left: MlirVectorType, right: MlirType): MlirVectorType {
  if (right.kind === "other") op.unsupported(`on '${right.text}'`);
  return vectorType([...left.shape, ...vectorShapeOf(right)], left.element);
}

/** The two factors, each spread over the lanes of their outer product. */
function spreadFactors(b: Builder, left: Value, right: Value): [Value, Value] {
  if (right.type.kind !== "vector") return [left, b.splat(right, laneCount(left.type))];
  const width = right.type.length;
  const lanes = range(laneCount(left.type) * width);
  const rows = lanes.map((lane) => Math.floor(lane / width));
  const columns = lanes.map((lane) => lane % width);
  return [pickLanes(b, left, rows), pickLanes(b, right, columns)];
}

export const outerProduct = maskable({
  parse(p, op) {
    const operands = p.uses();
    const left = parseTrailingVector(p, op);
    p.expect(",");
    const right = p.type();
    const result = outerType(op, left, right);
    p.addOperands(op, operands, operands.length > 2 ? [left, right, result] : [left, right]);
    return [result];
  },
  verify(op) {
    const left = vectorOf(op, op.operand(0));
    const right = op.operand(1);
    checkCounts(op, Math.min(op.operands.length, 3), 1);
    if (left.shape.length !== 1) op.fail("expected 1-d vector for operand #1");
    const result = outerType(op, left, right.type);
    const isVector = right.type.kind === "vector";
    if (isVector && vectorShapeOf(right.type).length !== 1) op.fail("expected 1-d vector for operand #2");
    checkType(op, right, isVector ? vectorType(vectorShapeOf(right.type), left.element) : left.element, "operand #2");
    checkType(op, op.result(), result, "result");
    if (op.operands[2]) checkType(op, op.operands[2], vectorOf(op, op.result()), "operand #3");
    kindOf(op, left.element);
  },
  maskShape: (op) => vectorShapeOf(op.result().type),
  compute(op, cx, mask) {
    const { b } = cx;
    const { element } = vectorOf(op, op.result());
    const kind = kindOf(op, element);
    const [left, right, accumulator] = cx.values(op.operands);
    const factors = spreadFactors(b, left!, right!);
    if (!accumulator || kind !== "add" || element.kind !== "float")
      return accumulate(b, combine(b, "mul", ...factors), { kind, accumulator, mask });
    const sum = multiplyAdd(b, [...factors, accumulator]);
    return mask ? b.select(mask, sum, accumulator) : sum;
  },
});
