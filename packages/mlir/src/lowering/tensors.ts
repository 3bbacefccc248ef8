// The storage of tensors, which are values: an op writes only to storage that no live value can see.
// A tensor is always row-major from its base, and each op's result is storage from here, or a view.
import { VOID, type Value } from "@phiddle/ir";
import type { MlirValue, Operation } from "../tree/operation.ts";
import { bufferType, type BufferType } from "../tree/types.ts";
import { BufferRef } from "./buffer.ts";
import type { Lowering, Parts } from "./context.ts";
import { callExternal } from "./library.ts";
import { isBlank, type Ending } from "./lifetimes.ts";
import { allocate, checkNotNegative, copyElements, elementCount } from "./storage.ts";

/** Uninitialised, with a size for every dimension. It must become a result of the op. */
export function freshStorage({ b }: Lowering, type: BufferType, sizes: readonly Value[]): BufferRef {
  checkNotNegative(b, sizes);
  return BufferRef.contiguous(b, type, allocate(b, type, elementCount(b, sizes)), sizes);
}

/** A new tensor with the elements of any buffer. */
export function copyOf(cx: Lowering, source: BufferRef): BufferRef {
  const copy = freshStorage(cx, bufferType("tensor", source.type.shape, source.type.element), source.sizes);
  copyElements(cx, source, copy);
  return copy;
}

/** Takes a tensor's own storage, if it is among those that end here. */
function claim(cx: Lowering, ending: Ending | undefined, tensor: MlirValue): boolean {
  const owner = cx.lifetimes.ownerOf(tensor);
  if (!owner || !ending?.delete(owner)) return false;
  cx.noteEnd(owner);
  return true;
}

/**
 * The buffer that an op may write for a destination operand: a memref itself, and for a tensor its own storage or a
 * copy, which must become a result of the op. An op that overwrites every element unread passes `"overwrites"`.
 */
export function destination(
  cx: Lowering,
  op: Operation,
  operand: MlirValue,
  access: "updates" | "overwrites" = "updates",
): BufferRef {
  const { lifetimes } = cx;
  const buffer = cx.buffer(operand);
  if (buffer.type.kind === "memref") return buffer;
  if (lifetimes.isSoleUse(op, operand) && claim(cx, lifetimes.endingAt(op), operand)) return buffer;
  return access === "overwrites" || isBlank(operand) ? freshStorage(cx, buffer.type, buffer.sizes) : copyOf(cx, buffer);
}

/** Operands of any type as an op passes them on to new owners: a loop's first values, or what is yielded or returned. */
export function handOver(cx: Lowering, op: Operation, operands: readonly MlirValue[]): Parts[] {
  return operands.map((operand) =>
    operand.type.kind === "tensor" ? destination(cx, op, operand).parts : cx.parts(operand),
  );
}

/** `handOver` for one edge of a branch, which also frees what the successor does not need. */
export function handOverOnEdge(cx: Lowering, ending: Ending, args: readonly MlirValue[]): Parts[] {
  const passed = args.map((arg) =>
    arg.type.kind !== "tensor" || claim(cx, ending, arg) ? cx.parts(arg) : copyOf(cx, cx.buffer(arg)).parts,
  );
  release(cx, ending);
  return passed;
}

export function release(cx: Lowering, ending: Ending | undefined): void {
  if (!ending) return;
  for (const owner of ending) {
    callExternal(cx.b, "free", VOID, [cx.buffer(owner).base]);
    cx.noteEnd(owner);
  }
  ending.clear();
}
