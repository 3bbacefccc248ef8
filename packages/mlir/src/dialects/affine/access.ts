// A memref with affine subscripts, `%A[%i + 1, %j]`: as operands, the memref and then what its map takes.
import type { Value } from "@phiddle/ir";
import type { BufferRef } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import { identityMap, type AffineMap } from "../../tree/affine.ts";
import type { Operation } from "../../tree/operation.ts";
import type { BufferType, MlirType } from "../../tree/types.ts";
import { typeOfKind } from "../checks.ts";
import { applyMap } from "./expressions.ts";
import { addMap, checkMapOperands, parseInlineMap, type AppliedMap } from "./operands.ts";

interface WrittenAccess extends AppliedMap {
  readonly buffer: Use;
}

export function parseAccess(p: Parser): WrittenAccess {
  return { buffer: p.use(), ...parseInlineMap(p, (expr) => p.list("[]", expr)) };
}

/** `{attributes} : memref<...>` */
export function parseMemrefType(p: Parser, op: Operation): BufferType {
  p.attributes(op);
  p.expect(":");
  const start = p.position;
  const type = p.type();
  return type.kind === "memref" ? type : p.fail(`expected a ranked memref, but got '${type.text}'`, p.since(start));
}

export function addAccess(p: Parser, op: Operation, access: WrittenAccess, type: MlirType, attribute = "map"): void {
  p.addOperands(op, [access.buffer], type);
  addMap(p, op, attribute, access);
}

function subscriptMap(op: Operation, at: number): AffineMap {
  return op.optional("map", "map")?.map ?? identityMap(op.operands.length - at - 1);
}

/** Of the access that begins at the operand `at`, and takes all the rest. */
export function checkAccess(op: Operation, at: number): BufferType {
  const type = typeOfKind(op, op.operand(at), "memref");
  const map = subscriptMap(op, at);
  if (map.results.length !== type.shape.length) op.fail("affine map num results must equal memref rank");
  checkMapOperands(op, map, op.operands.slice(at + 1));
  return type;
}

export function lowerAccess(op: Operation, cx: Lowering, at: number): [BufferRef, Value[]] {
  return [cx.buffer(op.operand(at)), applyMap(cx, subscriptMap(op, at), op.operands.slice(at + 1))];
}

export function checkedPlace(op: Operation, cx: Lowering, at: number): [BufferRef, Value[]] {
  const [buffer, subscripts] = lowerAccess(op, cx, at);
  buffer.checkBounds(cx.b, op.operand(at).name, subscripts);
  return [buffer, subscripts];
}
