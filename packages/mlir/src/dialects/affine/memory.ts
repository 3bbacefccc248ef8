// The ops of `affine` that access memory.
import { poisonOf, type Value } from "@phiddle/ir";
import type { Lowering } from "../../lowering/context.ts";
import type { BufferRef } from "../../lowering/memory/buffer.ts";
import { loadElement, storeElement } from "../../lowering/memory/storage.ts";
import { plainType } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { NameRef } from "../../syntax/scope.ts";
import { type AffineMap, identityMap } from "../../tree/affine.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { type BufferType, INDEX, isSameType, type MlirType, product } from "../../tree/types.ts";
import { checkTypes, typeOfKind } from "../common/checks.ts";
import { skipPrefetchHints } from "../common/syntax.ts";
import type { OpDefinition } from "../dialect.ts";
import { vectorOf } from "../vector/checks.ts";
import { read, type UndirectedAccess, write } from "../vector/memory/access.ts";
import { addMap, type AppliedMap, applyMap, checkMapOperands, parseInlineMap } from "./maps.ts";

// A memref with affine subscripts, `%A[%i + 1, %j]`: as operands, the memref and then what its map takes.

interface WrittenAccess extends AppliedMap {
  readonly buffer: NameRef;
}

function parseAccess(p: Parser): WrittenAccess {
  return { buffer: p.use(), ...parseInlineMap(p, (expr) => p.list("[]", expr)) };
}

/** `{attributes} : memref<...>` */
function parseMemrefType(p: Parser, op: Operation): BufferType {
  p.attributes(op);
  p.expect(":");
  const start = p.position;
  const type = p.type();
  return type.kind === "memref" ? type : p.fail(`expected a ranked memref, but got '${type.text}'`, p.since(start));
}

function addAccess(p: Parser, op: Operation, access: WrittenAccess, type: MlirType, attribute = "map"): void {
  p.addOperands(op, [access.buffer], type);
  addMap(p, op, attribute, access);
}

function subscriptMap(op: Operation, at: number): AffineMap {
  return op.optional("map", "map")?.map ?? identityMap(op.operands.length - at - 1);
}

/** Verifies the access whose memref is operand `at`, and whose map takes all later operands. */
function checkAffineAccess(op: Operation, at: number): BufferType {
  const type = typeOfKind(op, op.operand(at), "memref");
  const map = subscriptMap(op, at);
  if (map.results.length !== type.shape.length) op.fail("affine map num results must equal memref rank");
  checkMapOperands(op, map, op.operands.slice(at + 1));
  return type;
}

function lowerAccess(op: Operation, cx: Lowering, at: number): [BufferRef, Value[]] {
  return [cx.buffer(op.operand(at)), applyMap(cx, subscriptMap(op, at), op.operands.slice(at + 1))];
}

function checkedAffineElement(op: Operation, cx: Lowering, at: number): [BufferRef, Value[]] {
  const [buffer, subscripts] = lowerAccess(op, cx, at);
  buffer.checkBounds(cx.b, op.operand(at).name, subscripts);
  return [buffer, subscripts];
}

// Loads and stores of one element, prefetches, and DMA.

export const load: OpDefinition = {
  parse(p, op) {
    const access = parseAccess(p);
    const type = parseMemrefType(p, op);
    addAccess(p, op, access, type);
    return [type.element];
  },
  verify: (op) => checkTypes(op, op.results, [checkAffineAccess(op, 0).element], "result", "the memref's element type"),
  lower(op, cx) {
    cx.define(op.result(), loadElement(cx.b, ...checkedAffineElement(op, cx, 0)));
  },
};

export const store: OpDefinition = {
  parse(p, op) {
    const value = p.use();
    p.expect(",");
    const access = parseAccess(p);
    const type = parseMemrefType(p, op);
    p.addOperands(op, [value], type.element);
    addAccess(p, op, access, type);
    return [];
  },
  verify(op) {
    if (!isSameType(checkAffineAccess(op, 1).element, op.operand(0).type)) {
      op.fail("value to store must have the same type as memref element type");
    }
  },
  lower(op, cx) {
    storeElement(cx.b, ...checkedAffineElement(op, cx, 1), cx.value(op.operand(0)));
  },
};

/** Only a hint, so it does nothing, and may be out of bounds. */
export const prefetch: OpDefinition = {
  parse(p, op) {
    const access = parseAccess(p);
    skipPrefetchHints(p);
    addAccess(p, op, access, parseMemrefType(p, op));
    return [];
  },
  verify(op) {
    checkAffineAccess(op, 0);
  },
  lower() {},
};

/** Accesses, then counts. Read but not run: what a transfer does is up to its target. */
function dmaOp(...maps: string[]): OpDefinition {
  return {
    parse(p, op) {
      const accesses = maps.map(() => {
        const access = parseAccess(p);
        p.expect(",");
        return access;
      });
      const counts = p.uses();
      p.attributes(op);
      const types = p.colonTypes();
      if (types.length !== maps.length) p.fail(`expected ${maps.length} types`, op.nameOrigin);
      accesses.forEach((access, position) => addAccess(p, op, access, types[position]!, maps[position]));
      p.addOperands(op, counts, INDEX);
      return [];
    },
    lower: (op) => op.unsupported("(direct memory access)"),
  };
}

export const dmaStart = dmaOp("src_map", "dst_map", "tag_map");
export const dmaWait = dmaOp("tag_map");

// Loads and stores of a vector, which lies along the last dimensions of the memref.

/** `%A[%i] : memref, vector`. Gives the type of the vector. */
function parseSlice(p: Parser, op: Operation, stored: readonly NameRef[]): MlirType {
  const access = parseAccess(p);
  const memref = parseMemrefType(p, op);
  p.expect(",");
  const vector = p.type();
  p.addOperands(op, stored, vector);
  addAccess(p, op, access, memref);
  return vector;
}

function checkSlice(op: Operation, at: number, value: MlirValue): void {
  const [memref, vector] = [checkAffineAccess(op, at), vectorOf(op, value)];
  if (!isSameType(memref.element, vector.element))
    op.fail("requires memref and vector types of the same elemental type");
  if (vector.shape.length > memref.shape.length && product(vector.shape) > 1) {
    op.unsupported("of a vector of higher rank than its memref");
  }
}

function sliceOf(op: Operation, cx: Lowering, at: number, vector: MlirValue, lanes: Value): UndirectedAccess {
  const [buffer, starts] = lowerAccess(op, cx, at);
  const { shape } = vectorOf(op, vector);
  const extents = shape.map((size, axis) => ({ axis: starts.length - shape.length + axis, size, isInBounds: true }));
  return { buffer, name: op.operand(at).name, starts, extents: extents.filter(({ axis }) => axis >= 0), lanes };
}

export const vectorLoad: OpDefinition = {
  parse: (p, op) => [parseSlice(p, op, [])],
  verify: (op) => checkSlice(op, 0, op.result()),
  lower(op, cx) {
    const result = op.result();
    cx.define(result, read(cx, sliceOf(op, cx, 0, result, poisonOf(plainType(result.type)))));
  },
};

export const vectorStore: OpDefinition = {
  parse(p, op) {
    const stored = p.use();
    p.expect(",");
    parseSlice(p, op, [stored]);
    return [];
  },
  verify: (op) => checkSlice(op, 1, op.operand(0)),
  lower: (op, cx) => write(cx, sliceOf(op, cx, 1, op.operand(0), cx.value(op.operand(0)))),
};
