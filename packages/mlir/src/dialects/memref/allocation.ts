// Ops that make and free buffers.
import { PTR, VOID, type Builder, type Value } from "@phiddle/ir";
import { BufferRef, index } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { callExternal, callIntrinsic } from "../../lowering/library.ts";
import { allocate, byteSize, checkNotNegative, elementCount, withDynamic } from "../../lowering/storage.ts";
import { storedType } from "../../lowering/types.ts";
import { baseOf } from "../../lowering/unranked.ts";
import { typesOf, type Operation } from "../../tree/operation.ts";
import { INDEX, isStatic, type BufferType } from "../../tree/types.ts";
import { checkCounts, checkIndices, checkTypes, singleBlock } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseConversionTypes, parseTypedOperand } from "../syntax.ts";
import { checkDynamicSizes, checkSameElement, resultType, sourceType } from "./signatures.ts";

export function alignmentOf(op: Operation): number | undefined {
  if (!op.attributes.has("alignment")) return undefined;
  const alignment = op.integer("alignment");
  if (alignment === 0) return undefined;
  return Number.isInteger(Math.log2(alignment)) ? alignment : op.fail("requires an alignment that is a power of two");
}

/** How many elements it takes to hold a buffer of a static layout. */
function span(op: Operation, { shape, layout }: BufferType): Value {
  if (typeof layout !== "object" || layout.offset === "?" || !isStatic(shape) || !isStatic(layout.strides)) {
    return op.decline("with a layout that is not static");
  }
  const { offset, strides } = layout;
  if (strides.some((stride) => stride < 0)) op.decline("with a negative stride");
  return index(shape.reduce((end, size, axis) => end + Math.max(0, size - 1) * strides[axis]!, offset + 1));
}

function allocator(reserve: (b: Builder, op: Operation, count: Value) => Value): OpDefinition {
  return {
    parse(p, op) {
      const sizes = p.list("()", () => p.use());
      const symbols = p.isAt("[") ? p.list("[]", () => p.use()) : [];
      p.addOperands(op, [...sizes, ...symbols], INDEX);
      p.setOperandGroups(op, [sizes.length, symbols.length]);
      p.attributes(op);
      return [p.colonType()];
    },
    verify(op) {
      checkIndices(op, op.operands);
      checkDynamicSizes(op, op.operandGroups()[0] ?? []);
    },
    lower(op, cx) {
      const type = resultType(op);
      const sizes = withDynamic(type.shape, cx.values(op.operands));
      checkNotNegative(cx.b, sizes);
      const base = reserve(cx.b, op, type.layout ? span(op, type) : elementCount(cx.b, sizes));
      cx.define(op.result(), BufferRef.contiguous(cx.b, type, base, sizes));
    },
  };
}

const onHeap = (b: Builder, op: Operation, count: Value): Value => allocate(b, resultType(op), count, alignmentOf(op));

export const alloc = allocator(onHeap);
export const alloca = allocator((b, op, count) => b.alloca(storedType(resultType(op).element), count, alignmentOf(op)));

function free(cx: Lowering, base: Value): void {
  callExternal(cx.b, "free", VOID, [base]);
}

export const dealloc: OpDefinition = {
  parse(p, op) {
    parseTypedOperand(p, op);
    return [];
  },
  verify(op) {
    checkCounts(op, 1, 0);
    if (op.operand(0).type.kind !== "unranked") sourceType(op);
  },
  lower: (op, cx) => free(cx, baseOf(cx, op.operand(0))),
};

export const realloc: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    const sizes = p.isAt("(") ? p.list("()", () => p.use()) : [];
    const result = parseConversionTypes(p, op, source);
    p.addOperands(op, sizes, INDEX);
    return result;
  },
  verify(op) {
    const isPlain = ({ shape, layout }: BufferType): boolean => shape.length === 1 && !layout;
    if (!isPlain(sourceType(op)) || !isPlain(resultType(op))) op.fail("requires 1D memrefs of the identity layout");
    checkSameElement(op);
    checkDynamicSizes(op, op.operands.slice(1));
  },
  lower(op, cx) {
    const { b } = cx;
    const [old, type] = [cx.buffer(op.operand(0)), resultType(op)];
    const sizes = withDynamic(type.shape, cx.values(op.operands.slice(1)));
    const [size, oldSize] = [sizes[0]!, old.sizes[0]!];
    checkNotNegative(b, sizes);
    const base = onHeap(b, op, size);
    const kept = b.select(b.compare("slt", size, oldSize), size, oldSize);
    b.emit("memcpy", VOID, [base, old.base, byteSize(b, type, kept)]);
    free(cx, old.base);
    cx.define(op.result(), BufferRef.contiguous(b, type, base, sizes));
  },
};

export const allocaScope: OpDefinition = {
  parse(p, op) {
    const results = p.arrowTypes();
    p.region(op, [], "memref.alloca_scope.return");
    p.attributes(op);
    return results;
  },
  verify(op) {
    const { terminator } = singleBlock(op, 0, [], "memref.alloca_scope.return");
    checkTypes(terminator, terminator.operands, typesOf(op.results), "operand", "the scope's result types");
  },
  lower(op, cx) {
    const mark = callIntrinsic(cx.b, "stacksave", PTR, [], [PTR]);
    const results = cx.inline(op.region().entry);
    callIntrinsic(cx.b, "stackrestore", VOID, [mark], [PTR]);
    cx.defineAll(op.results, results);
  },
};
