// `vector.contract`: sums of products over an iteration space, which maps take to each operand.
import { Fault, laneBits, withLaneType, zeroOf, type Builder, type Value } from "@phiddle/ir";
import { range } from "../../lists.ts";
import { plainType } from "../../lowering/types.ts";
import type { Attribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { product, scalarOf, type MlirType } from "../../tree/types.ts";
import { combine } from "../arith/combine.ts";
import { checkCounts, iteratorTypes } from "../checks.ts";
import { accumulate, maskable, reduceLanes } from "./folding.ts";
import { checkType, vectorOf } from "./forms.ts";
import { kindOf } from "./kinds.ts";
import { lanesAlong, pickLanes, shapeOf, type Shape } from "./shapes.ts";

const MOST_PRODUCTS = 1 << 20;

/** Iterators, by their numbers. */
type Axes = readonly number[];

interface Space {
  readonly sizes: Shape;
  readonly reduced: Axes;
  /** The iterator of each dimension of each operand. */
  readonly left: Axes;
  readonly right: Axes;
  readonly result: Axes;
}

function axesOf(op: Operation, attribute: Attribute, operand: number, iterators: number): Axes {
  const expected = (what: string): never => op.fail(`expected indexing map ${operand} ${what}`);
  const { dims, symbols, results } = attribute.kind === "map" ? attribute.map : expected("to be an affine map");
  const rank = shapeOf(op.operand(operand).type).length;
  if (symbols > 0) expected("to have no symbols");
  if (dims !== iterators) expected(`to have ${iterators} number of inputs`);
  if (results.length !== rank) expected(`to have ${rank} number of outputs`);
  const axes = results.flatMap((expr) => (expr.kind === "dim" ? [expr.position] : []));
  return new Set(axes).size === rank ? axes : expected("to be a projected permutation of its inputs");
}

function spaceOf(op: Operation): Space {
  const iterators = iteratorTypes(op, ["parallel", "reduction"]);
  const maps = op.attribute("indexing_maps", "array").items;
  if (maps.length !== 3) op.fail("expected an indexing map for each vector operand");
  const all = maps.map((map, operand) => axesOf(op, map, operand, iterators.length));
  const [left, right, result] = all as [Axes, Axes, Axes];
  const reduced = range(iterators.length).filter((axis) => iterators[axis] === "reduction");
  if (!reduced.some((axis) => left.includes(axis) && right.includes(axis)))
    op.fail("expected at least one contracting dimension pair");
  const sizes = range(iterators.length).map((axis) => {
    const [inLeft, inRight, inResult] = all.map(
      (axes, operand) => shapeOf(op.operand(operand).type)[axes.indexOf(axis)],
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
function addsAccumulatorLast({ reduced, left, right, result }: Space): boolean {
  const ownOf = (axes: Axes, other: Axes): Axes =>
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
    op.decline(`from '${from.text}' into '${to.text}'`);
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
    if (product(spaceOf(op).sizes) > MOST_PRODUCTS)
      throw new Fault("limit", `this contraction has more than ${MOST_PRODUCTS} products`, op.nameOrigin);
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
    const slicer = (value: Value, own: Axes): ((turn: number) => Value) => {
      const [lanes, offsets] = [lanesAlong(space.sizes, across, own), lanesAlong(space.sizes, along, own)];
      return (turn) => {
        const shifted = lanes.map((lane) => lane + offsets[turn]!);
        return pickLanes(b, value, shifted);
      };
    };
    const [leftAt, rightAt] = [slicer(left!, space.left), slicer(right!, space.right)];
    const maskAt = mask && slicer(mask, range(space.sizes.length));
    const fold = type.kind === "vector" ? accumulate : reduceLanes;

    const isInitialLast = kind === "add" && !mask && addsAccumulatorLast(space);
    let accumulator = isInitialLast ? zeroOf(initial.type) : initial;
    for (const turn of range(product(along.map((axis) => space.sizes[axis]!)))) {
      const products = combine(b, "mul", leftAt(turn), rightAt(turn));
      accumulator = fold(b, products, { kind, accumulator, mask: maskAt?.(turn) });
    }
    return isInitialLast ? combine(b, "add", accumulator, initial) : accumulator;
  },
});
