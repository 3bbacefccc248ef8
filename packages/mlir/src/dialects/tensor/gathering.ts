// `tensor.gather` and `tensor.scatter`, which move a slice for each tuple of subscripts in a tensor of indices.
import { type Builder, I64, type Size, type Value } from "@phiddle/ir";
import { range } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { forEachPoint } from "../../lowering/control.ts";
import { type BufferRef, index } from "../../lowering/memory/buffer.ts";
import { destination, freshStorage } from "../../lowering/memory/bufferize.ts";
import { checkSizes, loadElement, storeElement } from "../../lowering/memory/storage.ts";
import { outlineOp } from "../../lowering/outline.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { bufferType, isSameType, type MlirType } from "../../tree/types.ts";
import { checkCounts, checkTypes, describePosition, typeOfKind } from "../common/checks.ts";
import { parseFunctionalTypes, parseIntegers } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";

interface GatherOperands {
  /** The tensor that the indices point into. */
  readonly whole: MlirValue;
  readonly indices: MlirValue;
  /** The slices, side by side. */
  readonly slices: MlirValue;
  /** The dimensions of `whole` that a tuple gives subscripts for. */
  readonly dims: readonly number[];
}

const gatherRoles = (op: Operation): GatherOperands => ({
  whole: op.operand(0),
  indices: op.operand(1),
  slices: op.result(),
  dims: op.integers("gather_dims"),
});

const scatterRoles = (op: Operation): GatherOperands => ({
  whole: op.operand(1),
  indices: op.operand(2),
  slices: op.operand(0),
  dims: op.integers("scatter_dims"),
});

/** `%whole[%indices] gather_dims([0, 1]) unique : (types) -> type`, after any `earlier` operand. */
function parseIndexed(p: Parser, op: Operation, dimsName: string, earlier: readonly NameRef[]): readonly MlirType[] {
  const whole = p.use();
  const indices = p.list("[]", () => p.use());
  p.expect(dimsName, "(");
  parseIntegers(p, op, dimsName);
  p.expect(")");
  if (p.accept("unique")) op.attributes.set("unique", { kind: "unit" });
  return parseFunctionalTypes(p, op, [...earlier, whole, ...indices]);
}

/** The sizes of the slices. Each of `dims` has the size `one`, or else is left out. */
function slicesShape<T>(dims: readonly number[], whole: readonly T[], indices: readonly T[], one?: T): T[] {
  return [...indices.slice(0, -1), ...whole.flatMap((size, axis) => (dims.includes(axis) ? (one ?? []) : size))];
}

function checkRoles(op: Operation, roles: GatherOperands): void {
  const { dims } = roles;
  const whole = typeOfKind(op, roles.whole, "tensor");
  const { shape, element, text } = typeOfKind(op, roles.indices, "tensor");
  if (element.kind !== "index" && element.kind !== "int")
    op.fail(
      `${describePosition(op, roles.indices)} must be ranked tensor of signless integer or index, but got '${text}'`,
    );
  if (dims.length === 0 || shape.at(-1) !== dims.length)
    op.fail("needs as many dimensions as the size of the last dimension of its indices");
  if (dims.some((axis, place) => axis <= (dims[place - 1] ?? -1) || axis >= whole.shape.length))
    op.fail(`needs strictly increasing dimensions of '${whole.text}'`);
  const allowed = [1, undefined].map((one) =>
    bufferType("tensor", slicesShape<Size>(dims, whole.shape, shape, one), whole.element, undefined, whole.space),
  );
  if (allowed.some((type) => isSameType(type, roles.slices.type))) return;
  op.fail(`expected '${allowed[0]!.text}' or its rank-reduced variant, but got '${roles.slices.type.text}'`);
}

function slicesSizes(op: Operation, cx: Lowering, { whole, indices, slices, dims }: GatherOperands): Value[] {
  const [wholeSizes, indicesSizes] = [cx.buffer(whole).sizes, cx.buffer(indices).sizes];
  const full = slicesShape(dims, wholeSizes, indicesSizes, index(1));
  const isReduced = typeOfKind(op, slices, "tensor").shape.length < full.length;
  return isReduced ? slicesShape(dims, wholeSizes, indicesSizes) : full;
}

/** The place in `whole` of the element that is at `point` among the slices. */
function placeInWhole(
  b: Builder,
  roles: GatherOperands,
  whole: BufferRef,
  indices: BufferRef,
  point: readonly Value[],
): Value[] {
  const { dims } = roles;
  const [tuple, inSlice] = [point.slice(0, indices.sizes.length - 1), point.slice(indices.sizes.length - 1)];
  const axes = range(whole.sizes.length);
  const kept = inSlice.length === axes.length ? axes : axes.filter((axis) => !dims.includes(axis));
  const listed = (axis: number): Value => loadElement(b, indices, [...tuple, index(dims.indexOf(axis))]);
  const place = axes.map((axis) =>
    dims.includes(axis) ? b.resize(listed(axis), I64, "sext") : inSlice[kept.indexOf(axis)]!,
  );
  whole.checkBounds(b, roles.whole.name, place);
  return place;
}

export const gather: OpDefinition = {
  parse: (p, op) => parseIndexed(p, op, "gather_dims", []),
  verify(op) {
    checkCounts(op, 2, 1);
    checkRoles(op, gatherRoles(op));
  },
  lower(op, cx) {
    const roles = gatherRoles(op);
    const result = freshStorage(cx, typeOfKind(op, op.result(), "tensor"), slicesSizes(op, cx, roles));
    outlineOp(cx, op, [cx.buffer(roles.whole), cx.buffer(roles.indices), result], ({ b }, [whole, indices, slices]) =>
      forEachPoint(b, slices!.sizes, (point) => {
        storeElement(b, slices!, point, loadElement(b, whole!, placeInWhole(b, roles, whole!, indices!, point)));
      }),
    );
    cx.define(op.result(), result);
  },
};

export const scatter: OpDefinition = {
  parse(p, op) {
    const slices = p.use();
    p.expect("into");
    return parseIndexed(p, op, "scatter_dims", [slices]);
  },
  verify(op) {
    checkCounts(op, 3, 1);
    checkRoles(op, scatterRoles(op));
    checkTypes(op, op.results, [op.operand(1).type], "result", "the destination's");
    if (!op.attributes.has("unique")) op.fail("requires 'unique' attribute to be set");
  },
  lower(op, cx) {
    const roles = scatterRoles(op);
    checkSizes(cx.b, cx.buffer(roles.slices).sizes, slicesSizes(op, cx, roles));
    const result = destination(cx, op, roles.whole);
    outlineOp(cx, op, [result, cx.buffer(roles.indices), cx.buffer(roles.slices)], ({ b }, [whole, indices, slices]) =>
      forEachPoint(b, slices!.sizes, (point) => {
        storeElement(b, whole!, placeInWhole(b, roles, whole!, indices!, point), loadElement(b, slices!, point));
      }),
    );
    cx.define(op.result(), result);
  },
};
