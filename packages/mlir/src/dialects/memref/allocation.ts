// The ops of `memref` that make and free buffers, and its globals.
import {
  arrayType,
  type ArrayType,
  type Builder,
  type Constant,
  didYouMean,
  Fault,
  type Module,
  PTR,
  symbolConstant,
  undefOf,
  type Value,
  VOID,
} from "@phiddle/ir";
import { callExternal, callLlvmIntrinsic } from "../../lowering/calls.ts";
import type { Lowering } from "../../lowering/context.ts";
import { BufferRef, index } from "../../lowering/memory/buffer.ts";
import { denseInitializer } from "../../lowering/memory/constants.ts";
import { allocate, byteSize, checkNotNegative, elementCount, withDynamic } from "../../lowering/memory/storage.ts";
import { baseOf } from "../../lowering/memory/unranked.ts";
import { storedType, toSourceType } from "../../lowering/types.ts";
import { parseDense } from "../../syntax/numbers.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Attribute } from "../../tree/attributes.ts";
import { type Operation, typesOf } from "../../tree/operation.ts";
import { type BufferType, INDEX, isSameType, isStatic, type MlirType, product } from "../../tree/types.ts";
import { checkDynamicSizes, checkSameElement, resultType, sourceType, tensorLike } from "../common/buffer-types.ts";
import { checkCounts, checkIndices, checkTypes, singleBlock } from "../common/checks.ts";
import { parseConversionTypes, parseTypedOperand } from "../common/syntax.ts";
import { lowersElsewhere, type OpDefinition } from "../dialect.ts";

export function alignmentOf(op: Operation): number | undefined {
  if (!op.attributes.has("alignment")) return undefined;
  const alignment = op.integer("alignment");
  if (alignment === 0) return undefined;
  return Number.isInteger(Math.log2(alignment)) ? alignment : op.fail("requires an alignment that is a power of two");
}

/** How many elements it takes to hold a buffer of a static layout. */
function span(op: Operation, { shape, layout }: BufferType): Value {
  if (typeof layout !== "object" || layout.offset === "?" || !isStatic(shape) || !isStatic(layout.strides)) {
    return op.unsupported("with a layout that is not static");
  }
  const { offset, strides } = layout;
  if (strides.some((stride) => stride < 0)) op.unsupported("with a negative stride");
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
    const mark = callLlvmIntrinsic(cx.b, "stacksave", PTR, [], [PTR]);
    const results = cx.inline(op.region().entry);
    callLlvmIntrinsic(cx.b, "stackrestore", VOID, [mark], [PTR]);
    cx.defineAll(op.results, results);
  },
};

// `memref.global` and `memref.get_global`.

function parseInitialValue(p: Parser, type: MlirType): Attribute {
  if (p.accept("uninitialized")) return { kind: "unit" };
  const parseType = (): MlirType => (p.accept(":") ? p.type() : tensorLike(type));
  if (p.accept("dense_resource")) return p.resource(parseType);
  return p.accept("dense") ? parseDense(p, parseType) : p.attribute();
}

function typeOfGlobal(op: Operation): BufferType & { shape: readonly number[] } {
  const { type } = op.attribute("type", "type");
  if (type.kind === "memref" && isStatic(type.shape)) return { ...type, shape: type.shape };
  return op.fail(`type should be static shaped memref, but got '${type.text}'`);
}

function initializerOf(op: Operation, module: Module, type: ArrayType): Constant | undefined {
  const value = op.attributes.get("initial_value");
  if (!value) return undefined;
  if (value.kind === "unit") return undefOf(type);
  if (value.kind === "other") return op.unsupported(`with an initial value of the kind '${value.name}'`);
  const expected = tensorLike(typeOfGlobal(op));
  if (value.kind !== "dense" || !isSameType(value.type, expected)) {
    return op.fail(`initial value expected to be of type '${expected.text}'`);
  }
  return denseInitializer(module, type, value);
}

export const global: OpDefinition = {
  parse(p, op) {
    if (p.isAt('"')) op.attributes.set("sym_visibility", { kind: "string", value: p.string() });
    if (p.accept("constant")) op.attributes.set("constant", { kind: "unit" });
    op.attributes.set("sym_name", { kind: "string", value: p.symbol() });
    const type = p.colonType();
    op.attributes.set("type", { kind: "type", type });
    if (p.accept("=")) op.attributes.set("initial_value", parseInitialValue(p, type));
    p.attributes(op);
    return [];
  },
  // All is done here, so that a fault is known before any user is lowered.
  declare(op, module) {
    const { shape, element, layout } = typeOfGlobal(op);
    if (layout) op.unsupported("with a layout");
    const { value: name } = op.attribute("sym_name", "string");
    const type = arrayType(product(shape), storedType(element));
    const initializer = initializerOf(op, module, type);
    module.variables.set(name, {
      name,
      type: initializer?.type ?? type,
      initializer,
      isConstant: op.attributes.has("constant"),
      align: Math.max(alignmentOf(op) ?? 1, module.layout.alignOf(type)),
      origin: op.head,
      source: toSourceType(typeOfGlobal(op)),
    });
  },
  lower: lowersElsewhere,
};

export const getGlobal: OpDefinition = {
  parse(p, op) {
    op.attributes.set("name", { kind: "symbol", name: p.symbol() });
    const type = p.colonType();
    p.attributes(op);
    return [type];
  },
  verify(op, symbols) {
    checkCounts(op, 0, 1);
    const { name } = op.attribute("name", "symbol");
    const target = symbols.get(name);
    if (target?.name !== "memref.global")
      return op.fail(
        `'${name}' does not reference a valid global memref${target ? "" : didYouMean(name, symbols.keys(), "@")}`,
      );
    if (target.fault) return;
    const [own, declared] = [resultType(op), typeOfGlobal(target)];
    if (!isSameType(own, declared)) {
      op.fail(`result type '${own.text}' does not match type '${declared.text}' of the global memref @${name}`);
    }
  },
  lower(op, cx) {
    const { name } = op.attribute("name", "symbol");
    const { fault } = cx.moduleState.symbols.get(name)!;
    if (fault) throw new Fault(fault.status, fault.message, fault.origin);
    cx.define(op.result(), new BufferRef(resultType(op), symbolConstant(name)));
  },
};
