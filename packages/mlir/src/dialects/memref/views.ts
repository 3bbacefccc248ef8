// The ops of `memref` that view the same elements in another arrangement, or under another type.
import { Flag, I64, I8, type Size } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import { BufferRef, index } from "../../lowering/memory/buffer.ts";
import {
  checkEqual,
  checkNotNegative,
  elementCount,
  loadElement,
  viewAs,
  withDynamic,
} from "../../lowering/memory/storage.ts";
import { baseOf, eraseRank, restoreRank } from "../../lowering/memory/unranked.ts";
import { layoutOf } from "../../lowering/types.ts";
import { parseAffineMap } from "../../syntax/affine.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { type BufferType, INDEX, isBuffer, stridedText } from "../../tree/types.ts";
import { bufferKindOf, checkDynamicSizes, checkSameElement, resultType, sourceType } from "../common/buffer-types.ts";
import { checkCounts, checkIndices, checkTypes, typeOfKind } from "../common/checks.ts";
import {
  checkSliceBounds,
  checkSliceLists,
  checkStaticBounds,
  keptAxes,
  parseSlice,
  placeSlice,
  sliceValues,
  staticSlice,
} from "../common/slices.ts";
import { parseConversion, parseConversionTypes, parseFunctionalTypes, parseSubscripted } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";

function times(left: Size, right: Size): Size {
  if (left === 0 || right === 0) return 0;
  return left === "?" || right === "?" ? "?" : left * right;
}

const plus = (left: Size, right: Size): Size => (left === "?" || right === "?" ? "?" : left + right);

/** The dimensions of the source that a subview's type keeps. */
function subviewAxes(op: Operation): number[] {
  const { shape } = resultType(op);
  const [from, to, slice] = [layoutOf(sourceType(op)), layoutOf(resultType(op)), staticSlice(op)];
  const strides = slice.strides.map((step, axis) => times(step, from.strides[axis]!));
  const offset = slice.offsets.reduce((sum, first, axis) => plus(sum, times(first, from.strides[axis]!)), from.offset);
  const hasSize = (axis: number, kept: number): boolean => slice.sizes[axis] === shape[kept];
  const hasStride = (axis: number, kept: number): boolean => hasSize(axis, kept) && strides[axis] === to.strides[kept];
  const axes =
    keptAxes(slice.sizes, shape.length, hasStride) ??
    keptAxes(slice.sizes, shape.length, hasSize) ??
    op.fail(
      `expected result sizes to be [${slice.sizes.join(", ")}] or a rank-reduced version (mismatch of result sizes)`,
    );
  const expected = axes.map((axis) => (slice.sizes[axis] === 1 ? "?" : strides[axis]!));
  if (!areCompatible([offset, ...expected], [to.offset, ...to.strides])) {
    op.fail(`expected result layout to be '${stridedText({ offset, strides })}' (mismatch of result layout)`);
  }
  return axes;
}

export const subview: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    parseSlice(p, op, 1);
    return parseConversionTypes(p, op, source);
  },
  verify(op) {
    checkSameElement(op);
    checkSliceLists(op, sourceType(op).shape.length);
    subviewAxes(op);
    checkStaticBounds(op, sourceType(op));
  },
  lower(op, cx) {
    const [source, slice] = [cx.buffer(op.operand(0)), sliceValues(op, cx)];
    checkSliceBounds(cx.b, op.operand(0).name, source, slice);
    cx.define(op.result(), viewAs(cx.b, resultType(op), placeSlice(cx.b, source, slice, subviewAxes(op))));
  },
};

export const reinterpretCast: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    parseSlice(p, op, 1, (list) => p.expect(...(list === "offsets" ? ["to", "offset"] : [",", list]), ":"));
    return parseConversionTypes(p, op, source);
  },
  verify(op) {
    const type = resultType(op);
    checkSameElement(op);
    checkSliceLists(op, type.shape.length, 1);
    const [slice, layout] = [staticSlice(op), layoutOf(type)];
    const check = (what: string, expected: readonly Size[], actual: readonly Size[]): void => {
      if (areCompatible(expected, actual)) return;
      op.fail(`expected result type with ${what} = ${expected.join(", ")} instead of ${actual.join(", ")}`);
    };
    check("size", slice.sizes, type.shape);
    check("offset", slice.offsets, [layout.offset]);
    check("stride", slice.strides, layout.strides);
  },
  lower(op, cx) {
    const { offsets, sizes, strides } = sliceValues(op, cx);
    const placement = { base: baseOf(cx, op.operand(0)), offset: offsets[0]!, sizes, strides };
    cx.define(op.result(), viewAs(cx.b, resultType(op), placement));
  },
};

function permutationOf(op: Operation): number[] {
  const axes = op.attribute("permutation", "map").map.results.map((expr) => (expr.kind === "dim" ? expr.position : -1));
  const { shape } = sourceType(op);
  const isPermutation = axes.length === shape.length && shape.every((_, axis) => axes.includes(axis));
  return isPermutation ? axes : op.fail("expected a permutation map of same rank as the input");
}

export const transpose: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    op.attributes.set("permutation", { kind: "map", map: parseAffineMap(p) });
    return parseConversionTypes(p, op, source);
  },
  verify(op) {
    checkSameElement(op);
    const [source, result, axes] = [sourceType(op), resultType(op), permutationOf(op)];
    const permuted = [source.shape, layoutOf(source).strides].flatMap((sizes) => axes.map((axis) => sizes[axis]!));
    if (!areCompatible(permuted, [...result.shape, ...layoutOf(result).strides])) {
      op.fail(`result type '${result.text}' is not equivalent to the canonical transposed input type`);
    }
  },
  lower(op, cx) {
    const [source, axes] = [cx.buffer(op.operand(0)), permutationOf(op)];
    const [sizes, strides] = [axes.map((axis) => source.sizes[axis]!), axes.map((axis) => source.strides[axis]!)];
    cx.define(op.result(), viewAs(cx.b, resultType(op), { base: source.base, offset: source.offset, sizes, strides }));
  },
};

export const view: OpDefinition = {
  parse(p, op) {
    const { buffer, subscripts } = parseSubscripted(p);
    p.addOperands(op, [...subscripts, ...p.list("[]", () => p.use())], INDEX);
    return parseConversionTypes(p, op, buffer);
  },
  verify(op) {
    const source = sourceType(op);
    if (source.shape.length !== 1 || source.element.text !== "i8") op.fail("operand #0 must be 1D memref of i8");
    if (source.layout || resultType(op).layout) op.fail("unsupported map for a memref type");
    checkIndices(op, [op.operand(1)]);
    checkDynamicSizes(op, op.operands.slice(2));
  },
  lower(op, cx) {
    const [source, type] = [cx.buffer(op.operand(0)), resultType(op)];
    const sizes = withDynamic(type.shape, cx.values(op.operands.slice(2)));
    checkNotNegative(cx.b, sizes);
    const base = cx.b.gep(I8, source.base, [cx.value(op.operand(1))], Flag.inbounds | Flag.nusw);
    cx.define(op.result(), BufferRef.contiguous(cx.b, type, base, sizes));
  },
};

export const reshape: OpDefinition = {
  parse(p, op) {
    const uses = [p.use(), ...p.list("()", () => p.use())];
    return parseFunctionalTypes(p, op, uses);
  },
  verify(op) {
    checkCounts(op, 2, 1);
    checkSameElement(op);
    const [source, result] = [op.operand(0).type, op.result().type];
    const list = typeOfKind(op, op.operand(1), bufferKindOf(op));
    const isList = list.shape.length === 1 && ["int", "index"].includes(list.element.kind);
    if (!isList) op.fail(`operand #1 must be 1D ${list.kind} of signless integer or index values`);
    if ([source, result].some((type) => type.kind === "memref" && type.layout)) op.fail("requires the identity layout");
    if (isBuffer(result) && list.shape[0] !== result.shape.length) {
      op.fail(`length of shape operand differs from the result's ${list.kind} rank`);
    }
  },
  lower(op, cx) {
    const { b } = cx;
    if (!isBuffer(op.result().type)) op.unsupported(`to an unranked ${bufferKindOf(op)}`);
    const [source, list, type] = [op.operand(0), cx.buffer(op.operand(1)), resultType(op)];
    const sizes = type.shape.map((size, axis) =>
      size === "?" ? b.resize(loadElement(b, list, [index(axis)]), I64, "sext") : index(size),
    );
    checkNotNegative(b, sizes);
    if (isBuffer(source.type)) {
      checkEqual(b, "the number of elements", elementCount(b, sizes), elementCount(b, cx.buffer(source).sizes));
    }
    cx.define(op.result(), BufferRef.contiguous(b, type, baseOf(cx, source), sizes));
  },
};

// Ops that give the same memref again, under another type or with a promise.

function areCastCompatible(from: BufferType, to: BufferType): boolean {
  const numbers = (type: BufferType): BufferType["shape"] => {
    const { offset, strides } = layoutOf(type);
    return [offset, ...type.shape, ...strides.map((stride, axis) => (type.shape[axis] === 1 ? "?" : stride))];
  };
  return areCompatible(numbers(from), numbers(to));
}

/** Memory spaces do not bear on a run, so this is `memory_space_cast` too. */
export const cast: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    checkSameElement(op);
    const [from, to] = [op.operand(0).type, op.result().type];
    if (isBuffer(from) && isBuffer(to) && !areCastCompatible(from, to)) {
      op.fail(`operand type '${from.text}' and result type '${to.text}' are cast incompatible`);
    }
  },
  lower(op, cx) {
    const [source, result] = [op.operand(0), op.result()];
    if (isBuffer(source.type)) {
      const buffer = cx.buffer(source);
      cx.define(result, isBuffer(result.type) ? viewAs(cx.b, result.type, buffer) : eraseRank(cx.b, buffer));
    } else {
      const parts = cx.parts(source);
      cx.define(result, isBuffer(result.type) ? restoreRank(cx.b, result.type, parts) : parts);
    }
  },
};

/** Only a promise. Older releases gave it no result. */
export const assumeAlignment: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.expect(",");
    op.attributes.set("alignment", intAttribute(p.integer()));
    p.attributes(op);
    p.addOperands(op, [source], p.colonType());
    return [op.operand(0).type];
  },
  verify(op) {
    if (!Number.isInteger(Math.log2(op.integer("alignment")))) op.fail("alignment must be power of 2");
    if (op.results.length > 0) checkTypes(op, op.results, [sourceType(op)], "result", "the operand's");
  },
  lower: (op, cx) => cx.defineAll(op.results, [cx.parts(op.operand(0))]),
};
