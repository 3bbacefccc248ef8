// `collapse_shape` and `expand_shape`, which join and split dimensions in groups such as `[[0, 1], [2]]`.
import { type Builder, signedValue, type Value } from "@phiddle/ir";
import { dynamicCount } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { type BufferRef, index, multiplyIndices } from "../../lowering/memory/buffer.ts";
import { checkEqual, checkNotNegative, elementCount, viewAs, withDynamic } from "../../lowering/memory/storage.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Operation } from "../../tree/operation.ts";
import { type BufferType, isSameType, isStatic, type MlirType, product } from "../../tree/types.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkCounts, checkIndices, typeOfKind } from "./checks.ts";
import { mixedValues, parseMixedList } from "./mixed-lists.ts";
import { parseConversionTypes } from "./syntax.ts";

const OUTPUT_SHAPE = "static_output_shape";

function parseReassociation(p: Parser, op: Operation): MlirType[] {
  const source = p.use();
  op.attributes.set("reassociation", p.attribute());
  if (p.accept("output_shape")) parseMixedList(p, op, OUTPUT_SHAPE);
  return parseConversionTypes(p, op, source, "into");
}

function reassociationOf(op: Operation): number[][] {
  const wrong = (): never => op.fail("attribute 'reassociation' must hold arrays of integers");
  return op.attribute("reassociation", "array").items.map((group) => {
    if (group.kind !== "array" || group.items.length === 0) return wrong();
    return group.items.map((axis) => (axis.kind === "int" ? Number(signedValue(axis.constant)) : wrong()));
  });
}

const membersOf = <T>(group: readonly number[], all: readonly T[]): T[] => group.map((axis) => all[axis]!);

function checkGroups(op: Operation, collapsed: BufferType, expanded: BufferType): void {
  const groups = reassociationOf(op);
  const axes = groups.flat();
  const rank = collapsed.shape.length;
  if (!isSameType(collapsed.element, expanded.element)) op.fail("requires the same element type");
  if (groups.length !== rank)
    op.fail(`invalid number of reassociation groups: found ${groups.length}, expected ${rank}`);
  if (axes.some((axis, position) => axis !== position)) op.fail("reassociation indices must be contiguous");
  if (rank === 0 && expanded.shape.some((size) => size !== 1)) {
    op.fail("rank 0 memrefs can only be extended/collapsed with/from ones");
  }
  if (rank > 0 && axes.length !== expanded.shape.length) {
    op.fail(
      `expanded rank (${expanded.shape.length}) inconsistent with number of reassociation indices (${axes.length})`,
    );
  }
  groups.forEach((group, axis) => {
    const [sizes, size] = [membersOf(group, expanded.shape), collapsed.shape[axis]];
    if (isStatic(sizes) && size !== "?" && size !== product(sizes)) {
      op.fail(`collapsed dim size (${size}) must equal reassociation group size (${product(sizes)})`);
    }
  });
}

/**
 * The stride of a collapsed group: that of its innermost dimension of size other than 1. Checks that it is contiguous.
 */
function collapsedStride(b: Builder, source: BufferRef, group: readonly number[]): Value {
  if (!source.type.layout) return source.strides[group.at(-1)!]!;
  const [innermost = group[0]!, ...outer] = group.filter((axis) => source.type.shape[axis] !== 1).toReversed();
  let [count, stride] = [source.sizes[innermost]!, source.strides[innermost]!];
  for (const axis of outer) {
    const [size, own] = [source.sizes[axis]!, source.strides[axis]!];
    if (count.kind !== "int" || count.value === 1n) stride = b.select(b.compare("eq", count, index(1)), own, stride);
    const isContiguous = b.compare("eq", own, multiplyIndices(b, count, stride));
    count = multiplyIndices(b, count, size);
    const isTrivial = b.binary("or", b.compare("eq", size, index(1)), b.compare("eq", count, index(0)));
    b.assume(
      b.binary("or", isTrivial, isContiguous),
      `dimension ${axis} is collapsed, but is not contiguous with the next`,
    );
  }
  return stride;
}

export function collapseShape(kind: BufferType["kind"]): OpDefinition {
  return {
    parse: parseReassociation,
    verify(op) {
      checkCounts(op, 1, 1);
      checkGroups(op, typeOfKind(op, op.result(), kind), typeOfKind(op, op.operand(0), kind));
    },
    lower(op, cx) {
      const { b } = cx;
      const [source, groups] = [cx.buffer(op.operand(0)), reassociationOf(op)];
      const sizes = groups.map((group) => elementCount(b, membersOf(group, source.sizes)));
      const strides = groups.map((group) => collapsedStride(b, source, group));
      const placement = { base: source.base, offset: source.offset, sizes, strides };
      cx.define(op.result(), viewAs(b, typeOfKind(op, op.result(), kind), placement));
    },
  };
}

/** Older releases give no output shape, and allow one `?` in a group. */
function expandedSizes(op: Operation, cx: Lowering, { shape }: BufferType, source: BufferRef): Value[] {
  if (op.attributes.has(OUTPUT_SHAPE)) return mixedValues(op, cx, OUTPUT_SHAPE, op.operands.slice(1));
  const inferred = reassociationOf(op).flatMap((group, axis) => {
    const known = membersOf(group, shape).filter((size) => size !== "?");
    if (known.length === group.length) return [];
    if (known.length < group.length - 1) op.fail("at most one dimension in a reassociation group may be dynamic");
    return [cx.b.binary("sdiv", source.sizes[axis]!, index(product(known)))];
  });
  return withDynamic(shape, inferred);
}

export function expandShape(kind: BufferType["kind"]): OpDefinition {
  return {
    parse: parseReassociation,
    verify(op) {
      const result = typeOfKind(op, op.result(), kind);
      checkGroups(op, typeOfKind(op, op.operand(0), kind), result);
      if (!op.attributes.has(OUTPUT_SHAPE)) return checkCounts(op, 1, 1);
      const sizes = op.sizes(OUTPUT_SHAPE);
      checkCounts(op, 1 + dynamicCount(sizes), 1);
      checkIndices(op, op.operands.slice(1));
      if (sizes.length !== result.shape.length) op.fail(`expected ${result.shape.length} sizes in the output shape`);
      const wrong = result.shape.findIndex((size, axis) => size !== "?" && sizes[axis] !== "?" && size !== sizes[axis]);
      // MLIR 22 checks this only of a memref.
      if (wrong >= 0 && kind === "tensor") op.unsupported("with an output shape that differs from its type");
      if (wrong >= 0) op.fail(`invalid output shape provided at pos ${wrong}`);
    },
    lower(op, cx) {
      const { b } = cx;
      const [source, type] = [cx.buffer(op.operand(0)), typeOfKind(op, op.result(), kind)];
      const sizes = expandedSizes(op, cx, type, source);
      const strides = sizes.map(() => index(1));
      checkNotNegative(b, sizes);
      reassociationOf(op).forEach((group, from) => {
        let count = index(1);
        for (const axis of group.toReversed()) {
          strides[axis] = multiplyIndices(b, count, source.strides[from]!);
          count = multiplyIndices(b, count, sizes[axis]!);
        }
        checkEqual(b, `the product of the sizes that dimension ${from} is split into`, count, source.sizes[from]!);
      });
      cx.define(op.result(), viewAs(b, type, { base: source.base, offset: source.offset, sizes, strides }));
    },
  };
}
