// What describes a kernel and its arguments.

export const TYPED_ARRAYS = { i8: Int8Array, i16: Int16Array, i32: Int32Array, f32: Float32Array, f64: Float64Array };

export type Dtype = keyof typeof TYPED_ARRAYS;

export interface BufferType {
  readonly dtype: Dtype;
  readonly shape: readonly number[];
}

export interface BufferArgument extends BufferType {
  /** Makes the element at a row-major index. */
  readonly element: (index: number) => number;
  /** The kernel may write to an output, and to no other buffer. */
  readonly isOutput?: boolean;
}

/** A `bigint` is an `i64`. */
export type KernelArgument = number | bigint | BufferArgument;

export interface KernelEntry {
  /** Without its extension, it is the name of the function. */
  readonly file: string;
  readonly args: readonly KernelArgument[];
  /** Only for a kernel that returns a tensor. */
  readonly returns?: BufferType;
  /** If so, all of the kernel's memrefs have them. */
  readonly hasDynamicSizes?: boolean;
  /** If so, LLVM's module is linked with wasi-libc and compiler-rt. */
  readonly needsLibm?: boolean;
  /** Relative to `max(1, abs(expected))`. Without it, results must be equal. */
  readonly tolerance?: number;
}

export interface Kernel extends KernelEntry {
  readonly name: string;
  readonly family: string;
  readonly language: "llvm" | "mlir";
  readonly source: string;
}

export const elementCount = (shape: readonly number[]): number => shape.reduce((count, size) => count * size, 1);

/** Random, ends included. As floats, their sums are exact in any order. */
export function integers(dtype: Dtype, shape: readonly number[], low: number, high: number): BufferArgument {
  return { dtype, shape, element: () => low + Math.floor(Math.random() * (high - low + 1)) };
}

type RandomBuffer = (shape: readonly number[], low?: number, high?: number) => BufferArgument;

function randomIntegers(dtype: Dtype): RandomBuffer {
  const half = 2 ** (8 * TYPED_ARRAYS[dtype].BYTES_PER_ELEMENT - 1);
  return (shape, low = -half, high = half - 1) => integers(dtype, shape, low, high);
}

function randomFloats(dtype: Dtype): RandomBuffer {
  return (shape, low = -1, high = 1) => ({ dtype, shape, element: () => low + Math.random() * (high - low) });
}

export const i8 = randomIntegers("i8");
export const i16 = randomIntegers("i16");
export const i32 = randomIntegers("i32");
export const f32 = randomFloats("f32");
export const f64 = randomFloats("f64");

export function bytes(data: readonly number[]): BufferArgument {
  return { dtype: "i8", shape: [data.length], element: (index) => data[index]! };
}

/** A square matrix that can be factored with no pivoting. */
export function diagonallyDominant(size: number): BufferArgument {
  const matrix = f64([size, size]);
  return { ...matrix, element: (index) => (index % (size + 1) === 0 ? size : matrix.element(index)) };
}

export const output = (buffer: BufferArgument): BufferArgument => ({ ...buffer, isOutput: true });
