// Shadow memory for conflict detection, as in a race detector: who has read and written each byte.
//
// Each access is made by an *agent*, at a site. The caller defines what an agent is, and which are *concurrent*: the
// iterations of a parallel loop, say, or the pointers that are and are not based on a `noalias` parameter. Two
// concurrent accesses of one byte conflict if either writes.
//
// Each byte remembers two reads and two writes, and prefers to keep those that are concurrent with the present access.
// That is exact for two agents, and for nested loops that run in order.
import { Fault } from "@phiddle/ir";
import { LIMITS } from "@phiddle/runtime";
import type { Allocation, MemoryAccess } from "../memory/allocations.ts";
import { zeros } from "../slabs.ts";

const PAGE_BITS = 9;
const PAGE_BYTES = 1 << PAGE_BITS;
const LARGEST_GRANULE_BITS = 4;

// The cell of a granule: two reads and then two writes, each an agent and a site. Agents count from 1.
const READS = 0;
const WRITES = 4;
const CELL_WORDS = 8;

export type IsConcurrent = (agent: number, site: number) => boolean;

export interface Conflict {
  readonly site: number;
  readonly isWrite: boolean;
  readonly address: number;
}

/** The bytes of a granule have always been touched together, so one cell serves them all. */
interface ShadowPage {
  readonly granuleBits: number;
  readonly cells: Int32Array;
  /** A page of an earlier generation belongs to a snapshot too, and is copied before it changes. */
  readonly generation: number;
}

type ShadowPages = (ShadowPage | undefined)[];

/** A monitor's part of a snapshot. */
export interface SavedMonitor {
  readonly bytes: number;
  readonly restore: () => void;
}

function remember(cells: Int32Array, at: number, agent: number, site: number, isConcurrent: IsConcurrent): void {
  if (cells[at] !== 0 && isConcurrent(cells[at]!, cells[at + 1]!)) at += 2;
  else if (cells[at + 1] !== site && (cells[at + 2] === 0 || !isConcurrent(cells[at + 2]!, cells[at + 3]!))) {
    cells[at + 2] = cells[at]!;
    cells[at + 3] = cells[at + 1]!;
  }
  cells[at] = agent;
  cells[at + 1] = site;
}

const copyOf = (tables: ReadonlyMap<Allocation, ShadowPages>): Map<Allocation, ShadowPages> =>
  new Map([...tables].map(([allocation, pages]) => [allocation, pages.slice()]));

export class AccessHistory {
  #tables = new Map<Allocation, ShadowPages>();
  #generation = 0;
  #bytes = 0;
  #unsavedBytes = 0;
  #pruneAt = 64;

  /** Remembers an access, unless it conflicts with an earlier one. */
  record(access: MemoryAccess, agent: number, site: number, isConcurrent: IsConcurrent): Conflict | undefined {
    const { allocation, address, size, isWrite } = access;
    const pages = this.#pagesOf(allocation);
    const start = address - allocation.start;
    const end = start + size;
    const bounds = start | size | (1 << LARGEST_GRANULE_BITS);
    const wantedBits = 31 - Math.clz32(bounds & -bounds);
    for (let offset = start; offset < end;) {
      const { granuleBits, cells } = this.#ownPage(allocation, pages, offset >> PAGE_BITS, wantedBits);
      for (
        const pageEnd = Math.min(end, (offset | (PAGE_BYTES - 1)) + 1);
        offset < pageEnd;
        offset += 1 << granuleBits
      ) {
        const cell = ((offset & (PAGE_BYTES - 1)) >> granuleBits) * CELL_WORDS;
        for (let at = cell + CELL_WORDS - 2; at >= cell + (isWrite ? READS : WRITES); at -= 2) {
          if (cells[at] === 0 || !isConcurrent(cells[at]!, cells[at + 1]!)) continue;
          return { site: cells[at + 1]!, isWrite: at >= cell + WRITES, address: allocation.start + offset };
        }
        remember(cells, cell + (isWrite ? WRITES : READS), agent, site, isConcurrent);
      }
    }
    return undefined;
  }

  /** The site of an access of the byte, of one kind, that is remembered. */
  siteOf(allocation: Allocation, address: number, isWrite: boolean): number | undefined {
    const offset = address - allocation.start;
    const page = this.#tables.get(allocation)?.[offset >> PAGE_BITS];
    if (!page) return undefined;
    const at = ((offset & (PAGE_BYTES - 1)) >> page.granuleBits) * CELL_WORDS + (isWrite ? WRITES : READS);
    return page.cells[at] === 0 ? undefined : page.cells[at + 1];
  }

  /** The addresses of the bytes that were written. */
  *written(allocation: Allocation): Generator<number> {
    for (const [number, page] of (this.#tables.get(allocation) ?? []).entries()) {
      const start = allocation.start + number * PAGE_BYTES;
      const end = page ? Math.min(start + PAGE_BYTES, allocation.start + allocation.size) : start;
      for (let address = start; address < end; address++) {
        if (this.siteOf(allocation, address, true) !== undefined) yield address;
      }
    }
  }

  save(): SavedMonitor {
    const [tables, allBytes, bytes] = [copyOf(this.#tables), this.#bytes, this.#unsavedBytes];
    this.#generation++;
    this.#unsavedBytes = 0;
    const restore = (): void => {
      this.#tables = copyOf(tables);
      this.#generation++;
      this.#bytes = allBytes;
      this.#unsavedBytes = 0;
    };
    return { bytes, restore };
  }

  #pagesOf(allocation: Allocation): ShadowPages {
    let pages = this.#tables.get(allocation);
    if (pages) return pages;
    if (this.#tables.size >= this.#pruneAt) this.#forgetDead();
    this.#tables.set(allocation, (pages = []));
    return pages;
  }

  #forgetDead(): void {
    for (const [allocation, pages] of this.#tables) {
      if (allocation.status !== "dead") continue;
      this.#tables.delete(allocation);
      for (const page of pages) this.#bytes -= page?.cells.byteLength ?? 0;
    }
    this.#pruneAt = 64 + 2 * this.#tables.size;
  }

  /**
   * A page that may be written, with granules no larger than `wantedBits`. It copies or refines the old one if need be.
   */
  #ownPage({ size }: Allocation, pages: ShadowPages, number: number, wantedBits: number): ShadowPage {
    const old = pages[number];
    if (old?.generation === this.#generation && old.granuleBits <= wantedBits) return old;
    const granuleBits = Math.min(wantedBits, old?.granuleBits ?? wantedBits);
    const granules = ((Math.min(PAGE_BYTES, size - number * PAGE_BYTES) - 1) >> granuleBits) + 1;
    const cells = zeros(Int32Array, granules * CELL_WORDS);
    for (let at = 0; old && at < cells.length; at++) {
      const granule = Math.floor(at / CELL_WORDS) >> (old.granuleBits - granuleBits);
      cells[at] = old.cells[granule * CELL_WORDS + (at % CELL_WORDS)]!;
    }
    this.#unsavedBytes += cells.byteLength;
    this.#bytes += cells.byteLength - (old?.cells.byteLength ?? 0);
    if (this.#bytes > LIMITS.memoryBytes) throw new Fault("limit", "the history of accesses would take more than 1 GB");
    return (pages[number] = { granuleBits, cells, generation: this.#generation });
  }
}
