// The address allocator: a bump pointer with segregated free lists. A chunk is never split or merged, and is reused
// only for its own class of size and alignment.
import { alignUp, lastAtOrBefore } from "@phiddle/ir";
import { LIMITS, outOfMemory } from "@phiddle/runtime";

const FIRST_ADDRESS = 256;
const MIN_ALIGN = 16;
/** So that rounding up does not take a large allocation over the limit. */
const MAX_SLACK = 2 ** 20;

export interface ArenaChunk {
  readonly start: number;
  readonly sizeClass: number;
  /** The id of the allocation that had it last. */
  owner: number;
}

/** With a spare byte, so that no allocation starts where another ends. Eight classes to each doubling. */
function capacityFor(size: number): number {
  const eighth = 1 << Math.max(0, 28 - Math.clz32(size));
  return alignUp(size + 1, Math.min(Math.max(MIN_ALIGN, eighth), MAX_SLACK));
}

export class Arena {
  end = FIRST_ADDRESS;
  /** In the order of their addresses. */
  chunks: ArenaChunk[] = [];
  unused = new Map<number, ArenaChunk[]>();

  take(size: number, wantedAlign: number): ArenaChunk {
    const align = Math.max(wantedAlign, MIN_ALIGN);
    const capacity = capacityFor(size);
    const sizeClass = (capacity / MIN_ALIGN) * 32 + Math.clz32(align);
    const reused = this.unused.get(sizeClass)?.pop();
    if (reused) return reused;
    const start = alignUp(this.end, align);
    if (start + capacity > LIMITS.memoryBytes) throw outOfMemory();
    this.end = start + capacity;
    const chunk = { start, sizeClass, owner: 0 };
    this.chunks.push(chunk);
    return chunk;
  }

  giveBack(chunk: ArenaChunk): void {
    const others = this.unused.get(chunk.sizeClass);
    if (others) others.push(chunk);
    else this.unused.set(chunk.sizeClass, [chunk]);
  }

  /** The last chunk that starts at or before the address. */
  chunkAt(address: number): ArenaChunk | undefined {
    return lastAtOrBefore(this.chunks, address, ({ start }) => start);
  }
}
