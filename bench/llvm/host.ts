// What a kernel's module may import: JavaScript's `Math`, and a heap for tensors.

const ALIGNMENT = 64;
const GUARD_BYTES = 256;

export const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

/** The size of a buffer with the unused bytes that follow it, so that the next one is aligned. */
export const paddedSize = (size: number): number => roundUp(size + GUARD_BYTES, ALIGNMENT);

interface HeapBlock {
  readonly address: number;
  readonly size: number;
  isFree: boolean;
}

/** As in any `malloc`, a freed block is used again, while it is still in the cache. */
export class Heap {
  readonly #start: number;
  readonly #end: number;
  #blocks: HeapBlock[] = [];

  constructor(start: number, end: number) {
    this.#start = start;
    this.#end = end;
  }

  clear(): void {
    this.#blocks = [];
  }

  allocate(size: number): number {
    const block = this.#blocks.findLast((old) => old.isFree && old.size === size) ?? this.#append(size);
    block.isFree = false;
    return block.address;
  }

  free(address: number): void {
    this.#blocks.find((block) => block.address === address)!.isFree = true;
  }

  #append(size: number): HeapBlock {
    const last = this.#blocks.at(-1);
    const block = { address: last ? last.address + paddedSize(last.size) : this.#start, size, isFree: true };
    if (block.address + size > this.#end) throw new Error("the heap is full");
    this.#blocks.push(block);
    return block;
  }
}

export type HostFunction = (x: number, y: number) => number | void;

/** `expf` is `Math.exp` too. It is wrapped as in Phiddle's runtime, so V8 calls it as JavaScript, not as a built-in. */
export function mathFunction(name: string): HostFunction | undefined {
  const compute: ((...args: number[]) => number) | undefined =
    Reflect.get(Math, name) ?? Reflect.get(Math, name.replace(/f$/, ""));
  return compute && (compute.length === 1 ? (x) => compute(x) : (x, y) => compute(x, y));
}

/** An import that `find` lacks, such as Rust's panic, fails the kernel only if it is called. */
export function importsOf(
  module: WebAssembly.Module,
  find: (name: string) => HostFunction | undefined,
): WebAssembly.Imports {
  const refuse = (name: string) => (): never => {
    throw new Error(`called the host's ${name}`);
  };
  const entries = WebAssembly.Module.imports(module).map(({ name }) => [name, find(name) ?? refuse(name)]);
  return { env: Object.fromEntries(entries) };
}
