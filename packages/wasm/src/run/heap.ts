// `malloc`. It takes fresh pages only, so the region that the caller has stays the caller's.
import { alignUp, Fault } from "@phiddle/ir";
import { LIMITS, outOfMemory } from "@phiddle/runtime";
import { PAGE_BYTES } from "../encode/module.ts";

/** Pointers must not look negative. */
const MAX_MEMORY_BYTES = 2 ** 31 - PAGE_BYTES;

/** Adds at least this many bytes to the memory, and gives the address of the first. */
export function growMemory(memory: WebAssembly.Memory, bytes: number): number {
  if (memory.buffer.byteLength + bytes > MAX_MEMORY_BYTES) throw outOfMemory();
  return memory.grow(Math.ceil(bytes / PAGE_BYTES)) * PAGE_BYTES;
}

/** Four classes to each power of two. A spare byte keeps the end of a block apart from the next. */
const capacityFor = (size: number): number =>
  alignUp(size + 1, Math.max(16, 2 ** (Math.floor(Math.log2(size + 1)) - 2)));

export class Heap {
  /** The size of each live block, by address. */
  readonly blocks = new Map<number, number>();
  readonly #memory: WebAssembly.Memory;
  readonly #free = new Map<number, number[]>();
  #liveBytes = 0;
  #next = 0;
  #end = 0;

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
  }

  /** Counts bytes against the limit on memory, which blocks share with variables and inputs. */
  charge(size: number): void {
    if (this.#liveBytes + size > LIMITS.memoryBytes) throw outOfMemory();
    this.#liveBytes += size;
  }

  allocate(size: number, align: number): number {
    this.charge(size);
    const capacity = capacityFor(size);
    const spare = this.#free.get(capacity) ?? [];
    const address = spare.length > 0 && spare.at(-1)! % align === 0 ? spare.pop()! : this.#fresh(capacity, align);
    this.blocks.set(address, size);
    return address;
  }

  /** Growing is slow, so each step is at least a share of what there is. */
  grow(bytes = 0): void {
    const start = growMemory(this.#memory, Math.max(bytes, this.#memory.buffer.byteLength / 8));
    if (start !== this.#end) this.#next = start;
    this.#end = this.#memory.buffer.byteLength;
  }

  #fresh(capacity: number, align: number): number {
    if (alignUp(this.#next, align) + capacity > this.#end) this.grow(capacity + align);
    const address = alignUp(this.#next, align);
    this.#next = address + capacity;
    return address;
  }

  sizeOf(address: number): number {
    const size = this.blocks.get(address);
    if (size === undefined) throw new Fault("trap", "the pointer is not that of a live heap block");
    return size;
  }

  free(address: number): void {
    const size = this.sizeOf(address);
    const capacity = capacityFor(size);
    this.blocks.delete(address);
    this.#liveBytes -= size;
    if (!this.#free.has(capacity)) this.#free.set(capacity, []);
    this.#free.get(capacity)!.push(address);
  }
}
