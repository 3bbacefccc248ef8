// Lays a kernel's arguments out in a module's memory, times its calls, and compares what they leave.
import { runInNewContext } from "node:vm";
import { Heap, importsOf, mathFunction, paddedSize, roundUp, type HostFunction } from "./host.ts";
import { elementCount, TYPED_ARRAYS, type BufferArgument, type BufferType, type Kernel } from "./kernel.ts";

const PAGE_BYTES = 65_536;
const DESCRIPTOR_BYTES = 256;
const HEAP_BYTES = 32 * 2 ** 20;
const GUARD_BYTE = 0x5a;
const FIRST_CALL_MILLISECONDS = 5000;

/** A kernel as WebAssembly. */
export interface Binary {
  readonly compiler: "llvm" | "phiddle";
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Only for LLVM: the passes of `mlir-opt` that it had, and the width of an `index`. */
  readonly recipe?: string;
  readonly indexBits?: 32 | 64;
}

interface PlacedBuffer extends BufferArgument {
  readonly name: string;
  /** Offsets in the image. */
  readonly start: number;
  readonly end: number;
}

/** A kernel with its inputs drawn, so that every module gets the same bytes at the same alignment. */
export interface Workload {
  readonly kernel: Kernel;
  readonly args: readonly (number | bigint | PlacedBuffer)[];
  readonly buffers: readonly PlacedBuffer[];
  /** The buffers, with guard bytes round each. */
  readonly image: Buffer<ArrayBuffer>;
}

type Elements = InstanceType<(typeof TYPED_ARRAYS)[keyof typeof TYPED_ARRAYS]>;

function elementsAt(memory: ArrayBuffer, address: number, { dtype, shape }: BufferType): Elements {
  return new TYPED_ARRAYS[dtype](memory, address, elementCount(shape));
}

export function makeWorkload(kernel: Kernel): Workload {
  let size = paddedSize(0);
  const args = kernel.args.map((arg, index) => {
    if (typeof arg !== "object") return arg;
    const [start, length] = [size, elementCount(arg.shape) * TYPED_ARRAYS[arg.dtype].BYTES_PER_ELEMENT];
    size += paddedSize(length);
    return { ...arg, name: `argument ${index}`, start, end: start + length };
  });
  const buffers = args.filter((arg) => typeof arg === "object");
  const image = Buffer.alloc(size, GUARD_BYTE);
  for (const buffer of buffers) {
    const elements = elementsAt(image.buffer, buffer.start, buffer);
    for (let index = 0; index < elements.length; index++) elements[index] = buffer.element(index);
  }
  return { kernel, args, buffers, image };
}

/** The offset, sizes and strides of a row-major memref. */
function rowMajorLayout(shape: readonly number[]): number[] {
  return [0, ...shape, ...shape.map((_, axis) => elementCount(shape.slice(axis + 1)))];
}

function isClose(expected: number, actual: number, tolerance: number): boolean {
  if (Object.is(expected, actual)) return true;
  return Math.abs(expected - actual) <= tolerance * Math.max(1, Math.abs(expected)) && Number.isFinite(expected);
}

/** Its memory holds the module's own data, the image, a page of memref descriptors, and the heap. */
export class KernelInstance {
  readonly binary: Binary;
  readonly #workload: Workload;
  /** Where the image is in the module's memory. */
  readonly #image: Buffer<ArrayBuffer>;
  readonly #heap: Heap;
  readonly #call: () => unknown;
  #returned: unknown;

  /** Makes the first call too. */
  constructor(workload: Workload, binary: Binary) {
    const { kernel, args, image } = workload;
    const module = new WebAssembly.Module(binary.bytes);
    const { exports } = new WebAssembly.Instance(
      module,
      importsOf(module, (name) => this.#hostFunction(name, binary)),
    );
    const memory = exports.memory as WebAssembly.Memory;
    const base = roundUp((exports.__heap_base as WebAssembly.Global).value, PAGE_BYTES);
    const descriptors = roundUp(base + image.length, PAGE_BYTES);
    const heap = descriptors + PAGE_BYTES;
    memory.grow(Math.max(0, (heap + HEAP_BYTES - memory.buffer.byteLength) / PAGE_BYTES));

    this.binary = binary;
    this.#workload = workload;
    this.#heap = new Heap(heap, heap + HEAP_BYTES);
    this.#image = Buffer.from(memory.buffer, base, image.length);
    this.#image.set(image);
    const values = args.flatMap((arg, index) => {
      if (typeof arg !== "object") return arg;
      if (!kernel.hasDynamicSizes) return base + arg.start;
      return this.#passMemref(base + arg.start, arg.shape, descriptors + index * DESCRIPTOR_BYTES);
    });
    const run = exports[kernel.name] as (...args: (number | bigint)[]) => unknown;
    this.#call = () => run(...values);
    // A script's timeout stops a module that loops for ever.
    runInNewContext("call()", { call: () => this.time() }, { timeout: FIRST_CALL_MILLISECONDS });
  }

  /** Restores the outputs, and gives the milliseconds of one call. */
  time(): number {
    const { buffers, image } = this.#workload;
    for (const { isOutput, start, end } of buffers) if (isOutput) image.copy(this.#image, start, start, end);
    this.#heap.clear();
    const start = performance.now();
    this.#returned = this.#call();
    return performance.now() - start;
  }

  /** The first way in which the last call differs from the reference's, in words. */
  findMismatch(reference: KernelInstance, tolerance = 0): string | undefined {
    const { kernel, buffers, image } = this.#workload;
    const compare = (name: string, type: BufferType, addressIn: (of: KernelInstance) => number): string | undefined => {
      const read = (of: KernelInstance): Elements => elementsAt(of.#image.buffer, addressIn(of), type);
      const [expected, actual] = [read(reference), read(this)];
      const index = expected.findIndex((value, at) => !isClose(value, actual[at]!, tolerance));
      return index < 0 ? undefined : `${name}[${index}] is ${actual[index]}, and should be ${expected[index]}`;
    };
    const isSame = (other: Buffer, start: number, end: number): boolean =>
      other.compare(this.#image, start, end, start, end) === 0;

    let readOnlyFrom = 0;
    for (const buffer of buffers.filter(({ isOutput }) => isOutput)) {
      const { name, start, end } = buffer;
      if (!isSame(image, readOnlyFrom, start)) return `wrote to an input or a guard byte before ${name}`;
      readOnlyFrom = end;
      if (isSame(reference.#image, start, end)) continue;
      const mismatch = compare(name, buffer, (of) => of.#image.byteOffset + start);
      if (mismatch) return mismatch;
    }
    if (!isSame(image, readOnlyFrom, image.length)) return "wrote to an input or a guard byte after the outputs";
    if (kernel.returns) return compare("the result", kernel.returns, (of) => Number(of.#returned));
    if (Object.is(this.#returned, reference.#returned)) return undefined;
    return `returned ${String(this.#returned)}, and should return ${String(reference.#returned)}`;
  }

  /** Both compilers get the same heap. LLVM's module has a libm of its own. */
  #hostFunction(name: string, { compiler }: Binary): HostFunction | undefined {
    if (name === "malloc") return (size: number | bigint) => this.#heap.allocate(Number(size));
    if (name === "free") return (address) => this.#heap.free(address);
    return compiler === "phiddle" ? mathFunction(name) : undefined;
  }

  /** MLIR's lowering takes the fields of a memref of dynamic sizes as arguments, and Phiddle a pointer to them. */
  #passMemref(address: number, shape: readonly number[], descriptor: number): (number | bigint)[] {
    const layout = rowMajorLayout(shape);
    if (this.binary.compiler === "llvm") {
      return [address, address, ...(this.binary.indexBits === 64 ? layout.map(BigInt) : layout)];
    }
    new BigInt64Array(this.#image.buffer, descriptor).set([address, ...layout].map(BigInt));
    return [descriptor];
  }
}

export interface BestCall {
  readonly binary: Binary;
  milliseconds: number;
}

/** Lets the instances take turns for about that long, and gives the shortest call of each. */
export function race(instances: readonly KernelInstance[], milliseconds: number): BestCall[] {
  const calls = instances.map(({ binary }) => ({ binary, milliseconds: Infinity }));
  const end = performance.now() + milliseconds;
  do {
    for (const [index, instance] of instances.entries()) {
      const best = calls[index]!;
      // Of the three calls, the first only brings the instance's memory back into the caches.
      best.milliseconds = Math.min(best.milliseconds, instance.time(), instance.time(), instance.time());
    }
  } while (performance.now() < end);
  return calls;
}
