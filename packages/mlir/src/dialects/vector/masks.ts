// Masks. `vector.mask` lends a mask to the one op in its region, which applies the mask itself.
import {
  boolConstant,
  type Builder,
  I32,
  intConstant,
  listConstant,
  type Value,
  vectorType as laneVector,
} from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import { index } from "../../lowering/memory/buffer.ts";
import { plainType } from "../../lowering/types.ts";
import { type MlirValue, type Operation, typesOf } from "../../tree/operation.ts";
import { areSameTypes, BOOL, INDEX, isSameType, vectorType } from "../../tree/types.ts";
import { checkCounts, checkIndices, singleBlock } from "../common/checks.ts";
import { parseIntegers } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkType, hasMaskShape, maskType, parseTrailingVector, vectorOf } from "./checks.ts";
import { pointsOf, type VectorShape } from "./shapes.ts";

const MASKABLE = new Set(
  ["transfer_read", "transfer_write", "gather", "reduction", "multi_reduction", "contract", "outerproduct"].map(
    (name) => `vector.${name}`,
  ),
);

export const enclosingMask = ({ parent }: Operation): MlirValue | undefined =>
  parent?.name === "vector.mask" ? parent.operand(0) : undefined;

export function checkEnclosingMask(op: Operation, shape: readonly number[]): void {
  const mask = enclosingMask(op);
  if (!mask || hasMaskShape(mask, shape)) return;
  op.parent!.fail(`expects a '${maskType(shape).text}' mask for the maskable operation`);
}

/** The conjunction of an op's own mask and that of an enclosing `vector.mask`, or `undefined` if it has neither. */
export function maskValue(op: Operation, cx: Lowering, own: MlirValue | undefined): Value | undefined {
  const [first, second] = cx.values([own, enclosingMask(op)].filter((mask) => mask !== undefined));
  return second ? cx.b.binary("and", first!, second) : first;
}

function checkPassthru(op: Operation, passthru: MlirValue): void {
  if (op.results.length !== 1) op.fail("expects result when passthru argument is provided");
  if (!isSameType(passthru.type, op.result().type)) op.fail("expects passthru type to match result type");
  const { type } = passthru;
  if (type.kind !== "vector" || !hasMaskShape(op.operand(0), type.shape)) {
    op.fail("doesn't expect a passthru argument for this maskable operation");
  }
}

export const maskOp: OpDefinition = {
  parse(p, op) {
    const mask = p.use();
    const passthru = p.accept(",") ? p.use() : undefined;
    const { entry, end } = p.region(op, [], "vector.yield");
    const { terminator, operations } = entry;
    if (terminator.nameOrigin === end)
      for (const result of operations.at(-2)?.results ?? []) terminator.operands.push(result);
    p.attributes(op);
    p.addOperands(op, [mask], p.colonType());
    const results = p.arrowTypes();
    if (passthru)
      p.addOperands(op, [passthru], results[0] ?? p.fail("expects a result if passthru operand is provided"));
    return results;
  },
  verify(op) {
    if (!isSameType(vectorOf(op, op.operand(0)).element, BOOL))
      op.fail("operand #0 must be vector of 1-bit signless integer values");
    const { operations, terminator } = singleBlock(op, 0, [], "vector.yield");
    if (operations.length > 2) op.fail("expects only one operation to mask");
    if (!areSameTypes(typesOf(op.results), typesOf(terminator.operands))) {
      op.fail("expects the results to match the values that the mask region yields");
    }
    if (op.operands[1]) checkPassthru(op, op.operands[1]);
    const masked = operations.at(-2);
    if (!masked) return;
    if (!MASKABLE.has(masked.name)) op.fail("expects a MaskableOpInterface within the mask region");
    if (masked.results.length !== op.results.length) {
      op.fail("expects number of results to match maskable operation number of results");
    }
  },
  lower(op, cx) {
    const yielded = cx.inline(op.region().entry);
    const [mask, passthru] = cx.values(op.operands);
    cx.defineAll(op.results, passthru ? [cx.b.select(mask!, yielded[0]![0]!, passthru)] : yielded);
  },
};

// Ops that make a mask which is set in a box at the origin.

/** Set where each coordinate is below its bound, which is a signed index. `shape` has a rank of at least 1. */
function boundsMask(b: Builder, shape: VectorShape, bounds: readonly Value[]): Value {
  const points = pointsOf(shape);
  const byAxis = bounds.map((bound, axis): Value => {
    // Clamped, a bound fits in 32 bits, and twice as many lanes compare at once.
    const clamped = b.binary("smin", b.binary("smax", bound, index(0)), index(shape[axis]!));
    const coordinates = points.map((point) => intConstant(I32, point[axis]!));
    const limit = b.splat(b.cast("trunc", clamped, I32), points.length);
    return b.compare("slt", listConstant(laneVector(points.length, I32), coordinates), limit);
  });
  return byAxis.reduce((all, mask) => b.binary("and", all, mask));
}

/** A mask of rank 0 has one bound, like a mask of one lane. */
function boundedShape(op: Operation): VectorShape {
  const { shape } = vectorOf(op, op.result());
  checkType(op, op.result(), vectorType(shape, BOOL), "result");
  return shape.length > 0 ? shape : [1];
}

export const createMask: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, p.uses(), INDEX);
    return [parseTrailingVector(p, op)];
  },
  verify(op) {
    const rank = boundedShape(op).length;
    if (op.operands.length !== rank) op.fail("must specify an operand for each result vector dimension");
    checkCounts(op, rank, 1);
    checkIndices(op, op.operands);
  },
  lower: (op, cx) => cx.define(op.result(), boundsMask(cx.b, boundedShape(op), cx.values(op.operands))),
};

export const constantMask: OpDefinition = {
  parse(p, op) {
    parseIntegers(p, op, "mask_dim_sizes");
    return [parseTrailingVector(p, op)];
  },
  verify(op) {
    checkCounts(op, 0, 1);
    const shape = boundedShape(op);
    const bounds = op.integers("mask_dim_sizes");
    if (bounds.length !== shape.length) op.fail("must specify array attr of size equal vector result rank");
    if (bounds.some((bound, axis) => bound < 0 || bound > shape[axis]!))
      op.fail("array attr of size out of bounds of vector result dimension size");
    if (bounds.includes(0) && bounds.some((bound) => bound !== 0))
      op.fail("expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim");
  },
  lower(op, cx) {
    const bounds = op.integers("mask_dim_sizes");
    const lanes = pointsOf(boundedShape(op)).map((point) =>
      boolConstant(point.every((coordinate, axis) => coordinate < bounds[axis]!)),
    );
    cx.define(op.result(), listConstant(plainType(op.result().type), lanes));
  },
};
