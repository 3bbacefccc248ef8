// A slab allocator for typed arrays. An `ArrayBuffer` is slow to make and to collect, so the small arrays of many short
// runs are cut from one. No part of it is handed out twice.
import { alignUp } from "@phiddle/ir";

const SLAB_BYTES = 2 ** 16;
const MAX_CUT_BYTES = SLAB_BYTES / 8;

interface ArrayKind<T> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}

let slab = new ArrayBuffer(0);
let used = 0;

/** Its `buffer` may hold others. */
export function zeros<T>(Kind: ArrayKind<T>, length: number): T {
  const bytes = alignUp(length * Kind.BYTES_PER_ELEMENT, 8);
  if (bytes > MAX_CUT_BYTES) return new Kind(new ArrayBuffer(bytes), 0, length);
  if (used + bytes > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += bytes;
  return new Kind(slab, used - bytes, length);
}

/** A longer copy. */
export function grown<T extends Uint8Array | Int32Array | Float64Array>(Kind: ArrayKind<T>, old: T, length: number): T {
  const array = zeros(Kind, length);
  if (old.length > 0) array.set(old);
  return array;
}

/** The same bytes, as another kind of number. */
export function viewOf<T>(Kind: ArrayKind<T>, { buffer, byteOffset, byteLength }: ArrayBufferView): T {
  return new Kind(buffer as ArrayBuffer, byteOffset, byteLength / Kind.BYTES_PER_ELEMENT);
}
