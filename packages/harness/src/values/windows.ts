// Strided windows: where the elements of a buffer lie in the memory behind it, with gather and scatter.
import { elementCount, stridesOf } from "@phiddle/protocol";
import type { Contents } from "@phiddle/runtime";

/** All but the shape is in bytes. */
export interface StridedWindow {
  readonly shape: readonly number[];
  readonly offset: number;
  readonly strides: readonly number[];
  readonly elementSize: number;
}

export function rowMajorWindow(shape: readonly number[], elementSize: number): StridedWindow {
  return { shape, offset: 0, strides: stridesOf({ shape }).map((stride) => stride * elementSize), elementSize };
}

/** The first byte that the window shows, and the one past its last. */
export function spanOf({ shape, offset, strides, elementSize }: StridedWindow): [start: number, end: number] {
  if (elementCount(shape) === 0) return [0, 0];
  const reaches = strides.map((stride, axis) => stride * (shape[axis]! - 1));
  const start = reaches.reduce((sum, reach) => sum + Math.min(reach, 0), offset);
  const end = reaches.reduce((sum, reach) => sum + Math.max(reach, 0), offset + elementSize);
  return [start, end];
}

/** False is certain: no two elements share memory. */
export function mayOverlap({ shape, strides, elementSize }: StridedWindow): boolean {
  if (elementCount(shape) === 0) return false;
  const axes = shape.map((size, axis) => ({ size, stride: Math.abs(strides[axis]!) })).filter(({ size }) => size > 1);
  let reach = elementSize;
  for (const { size, stride } of axes.toSorted((a, b) => a.stride - b.stride)) {
    if (stride < reach) return true;
    reach += stride * (size - 1);
  }
  return false;
}

/** Visits the stretches of adjacent elements, with their places in memory and in row-major order. */
function forEachRun(window: StridedWindow, visit: (strided: number, packed: number, size: number) => void): void {
  const { shape, strides } = window;
  if (elementCount(shape) === 0) return;
  let [rank, size] = [shape.length, window.elementSize];
  while (rank > 0 && strides[rank - 1] === size) size *= shape[--rank]!;
  const starts = { ...window, shape: shape.slice(0, rank) };
  const runs = elementCount(starts.shape);
  for (let run = 0; run < runs; run++) visit(elementOffset(starts, run), run * size, size);
}

function isRowMajor({ shape, strides, offset, elementSize }: StridedWindow): boolean {
  return offset === 0 && strides.every((stride, axis) => stride === elementSize * elementCount(shape.slice(axis + 1)));
}

/** May give `packed` itself. */
export function scatter(packed: Uint8Array, window: StridedWindow, memorySize: number): Uint8Array {
  if (memorySize === packed.length && isRowMajor(window)) return packed;
  const memory = new Uint8Array(memorySize);
  forEachRun(window, (to, from, size) => memory.set(packed.subarray(from, from + size), to));
  return memory;
}

export function mapContents({ bytes, poison, undef }: Contents, map: (bytes: Uint8Array) => Uint8Array): Contents {
  return { bytes: map(bytes), poison: poison && map(poison), undef: undef && map(undef) };
}

/** In row-major order. With no window, the memory is in that order already. */
export function gather(memory: Contents, window: StridedWindow | undefined): Contents {
  if (!window || (isRowMajor(window) && spanOf(window)[1] === memory.bytes.length)) return memory;
  return mapContents(memory, (bytes) => {
    const packed = new Uint8Array(elementCount(window.shape) * window.elementSize);
    forEachRun(window, (from, to, size) => packed.set(bytes.subarray(from, from + size), to));
    return packed;
  });
}

/** Where an element lies, by its row-major index. */
export function elementOffset({ shape, strides, offset }: StridedWindow, index: number): number {
  let at = offset;
  let rest = index;
  for (let axis = shape.length - 1; axis >= 0; axis--) {
    at += (rest % shape[axis]!) * strides[axis]!;
    rest = Math.floor(rest / shape[axis]!);
  }
  return at;
}

/** The row-major indices of the elements that have a byte from `start` up to `end`. */
export function* elementsWithin(window: StridedWindow, start: number, end: number, outer = 0): Generator<number> {
  const [low, high] = spanOf(window);
  if (low === high || high <= start || low >= end) return;
  const [size, ...shape] = window.shape;
  const [stride = 0, ...strides] = window.strides;
  if (size === undefined) return yield outer;
  const row = { ...window, shape, strides };
  const [rowLow, rowHigh] = spanOf(row);
  const bounds = stride === 0 ? [0, size] : [(start - rowHigh) / stride, (end - rowLow) / stride];
  const last = Math.min(size - 1, Math.max(...bounds));
  for (let index = Math.max(0, Math.ceil(Math.min(...bounds))); index <= last; index++) {
    yield* elementsWithin({ ...row, offset: row.offset + index * stride }, start, end, outer * size + index);
  }
}
