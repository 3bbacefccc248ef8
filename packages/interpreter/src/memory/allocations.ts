// The table of allocations. Ids are never reused, but rows are: an id's row is its low bits, so the table grows with
// what is live, and remembers a dead allocation until a new one takes its row.
import { Fault, type Origin } from "@phiddle/ir";
import type { RegionKind } from "@phiddle/runtime";
import { zeros } from "../slabs.ts";
import { Arena, type ArenaChunk } from "./arena.ts";
import { Tags } from "./tags.ts";

const MAX_ID = 0x7fff_ffff;

// A row of `bounds`, for the fast loop. An access that may not take the fast path finds an end of 0.
export const ROW_ID = 0;
export const ROW_START = 1;
export const ROW_END = 2;
export const ROW_READ_END = 3;
export const ROW_WRITE_END = 4;
export const ROW_EXPOSURE = 5;
/** Whether a pointer to it may be found in memory. */
export const ROW_HAS_ESCAPED = 6;
/** A mask of the end columns that monitors have set to 0. */
const ROW_CLOSED = 7;
export const ROW_BITS = 3;

/** How an integer may have come to hold an allocation's address: the caller knew it, or `ptrtoint` gave it. */
export const Exposure = { none: 0, byCast: 1, byCaller: 2 } as const;

const FIRST_ROWS = 16;
/** Up to this many rows, the table grows rather than reuse a dead allocation's row, so messages can still name it. */
const REMEMBERED_ROWS = 1 << 10;

export interface AllocationRequest {
  readonly kind: RegionKind;
  /** Empty if it has none. */
  readonly name: string;
  readonly size: number;
  readonly align: number;
  readonly origin: Origin | undefined;
  readonly isReadOnly?: boolean;
}

export interface Allocation {
  readonly id: number;
  readonly kind: RegionKind;
  readonly name: string;
  readonly start: number;
  readonly size: number;
  readonly origin: Origin | undefined;
  readonly chunk: ArenaChunk;
  readonly isReadOnly: boolean;
  /** `dormant` is before `llvm.lifetime.start` or after `llvm.lifetime.end`. */
  status: "live" | "dormant" | "dead";
  /** Where it last stopped being live. */
  endedAt: Origin | undefined;
  /** Whether `inttoptr` has been given its provenance, which is a guess. */
  isGuessed: boolean;
}

/** A read or write that is within a live allocation. */
export interface MemoryAccess {
  readonly allocation: Allocation;
  readonly address: number;
  readonly size: number;
  readonly isWrite: boolean;
  readonly provenance: number;
}

function emptyRows(count: number): (Allocation | undefined)[] {
  const rows: undefined[] = [];
  while (rows.length < count) rows.push(undefined);
  return rows;
}

export class Allocations {
  readonly arena = new Arena();
  readonly tags = new Tags();
  records = emptyRows(FIRST_ROWS);
  bounds = zeros(Int32Array, FIRST_ROWS << ROW_BITS);
  lastId = 0;
  heldRows = 0;
  /**
   * The columns that the fast loop reads as an allocation's end. While all memory is watched they are `ROW_START`, so
   * every access bails out.
   */
  readEnd = ROW_READ_END;
  writeEnd = ROW_WRITE_END;
  /** Whether every access to a buffer must take the general path. */
  readonly #watchesBuffers: boolean;

  constructor(watchesBuffers: boolean) {
    this.#watchesBuffers = watchesBuffers;
  }

  /** `undefined` for no provenance, and for a dead allocation whose row has been reused. */
  get(provenance: number): Allocation | undefined {
    const id = this.tags.idOf(provenance);
    const record = this.records[id & (this.records.length - 1)];
    return record?.id === id ? record : undefined;
  }

  /** The allocation that an address is in, or just past. */
  at(address: number): Allocation | undefined {
    const found = this.get(this.arena.chunkAt(address)?.owner ?? 0);
    return found && address <= found.start + found.size ? found : undefined;
  }

  /** The provenance that `inttoptr` gives: the allocation at the address, if that has been exposed. */
  guess(address: number): Allocation | undefined {
    const found = this.at(address);
    if (!found || !this.bounds[this.#rowOf(found.id) + ROW_EXPOSURE]) return undefined;
    found.isGuessed = true;
    return found;
  }

  /** Whether the address of any allocation that is remembered was cast to an integer. */
  get hasCasts(): boolean {
    return this.records.some((record) => record && this.wasCastToInteger(record));
  }

  wasCastToInteger({ id }: Allocation): boolean {
    return this.bounds[this.#rowOf(id) + ROW_EXPOSURE] === Exposure.byCast;
  }

  expose(provenance: number): void {
    const record = this.get(provenance);
    if (record) this.bounds[this.#rowOf(record.id) + ROW_EXPOSURE] = Exposure.byCast;
  }

  hasEscaped({ id }: Allocation): boolean {
    return this.bounds[this.#rowOf(id) + ROW_HAS_ESCAPED] !== 0;
  }

  escape(provenance: number): void {
    const record = this.get(provenance);
    if (record) this.bounds[this.#rowOf(record.id) + ROW_HAS_ESCAPED] = 1;
  }

  add({ kind, name, size, align, origin, isReadOnly = kind === "constant" }: AllocationRequest): Allocation {
    const chunk = this.arena.take(size, align);
    const id = this.#nextId();
    const { start } = chunk;
    const record: Allocation = {
      id,
      kind,
      name,
      start,
      size,
      origin,
      chunk,
      isReadOnly,
      status: "live",
      endedAt: undefined,
      isGuessed: false,
    };
    chunk.owner = id;
    this.heldRows++;
    const row = this.#rowOf(id);
    this.records[row >> ROW_BITS] = record;
    this.bounds[row + ROW_ID] = id;
    this.bounds[row + ROW_START] = start;
    this.bounds[row + ROW_END] = start + size;
    this.bounds[row + ROW_EXPOSURE] = kind !== "stack" && kind !== "heap" ? Exposure.byCaller : Exposure.none;
    this.bounds[row + ROW_HAS_ESCAPED] = kind === "variable" ? 1 : 0;
    this.bounds[row + ROW_CLOSED] = 0;
    this.#setAccess(record);
    return record;
  }

  setStatus(record: Allocation, status: Allocation["status"], origin: Origin | undefined): void {
    record.status = status;
    record.endedAt = origin;
    this.#setAccess(record);
    if (status !== "dead") return;
    this.heldRows--;
    this.arena.giveBack(record.chunk);
  }

  /**
   * Makes reads or writes bail out of the fast loop: those of one allocation, or with no record those of all memory.
   */
  watch(record: Allocation | undefined, reads: boolean, writes: boolean): void {
    if (!record) {
      this.readEnd = reads ? ROW_START : ROW_READ_END;
      this.writeEnd = writes ? ROW_START : ROW_WRITE_END;
    } else if (this.get(record.id)) {
      this.bounds[this.#rowOf(record.id) + ROW_CLOSED] =
        (Number(reads) << ROW_READ_END) | (Number(writes) << ROW_WRITE_END);
      this.#setAccess(record);
    }
  }

  #rowOf(id: number): number {
    return (id << ROW_BITS) & (this.bounds.length - 1);
  }

  #setAccess({ id, kind, start, size, status, isReadOnly }: Allocation): void {
    const row = this.#rowOf(id);
    const end = status === "live" && !(kind === "buffer" && this.#watchesBuffers) ? start + size : 0;
    const closed = this.bounds[row + ROW_CLOSED]!;
    this.bounds[row + ROW_READ_END] = closed & (1 << ROW_READ_END) ? 0 : end;
    this.bounds[row + ROW_WRITE_END] = closed & (1 << ROW_WRITE_END) || isReadOnly ? 0 : end;
  }

  #nextId(): number {
    const rows = this.records.length;
    if (2 * this.heldRows >= rows || (this.lastId + 1 >= rows && rows < REMEMBERED_ROWS)) this.#grow();
    for (;;) {
      if (++this.lastId > MAX_ID) throw new Fault("limit", "the program made too many allocations");
      const holder = this.records[this.lastId & (this.records.length - 1)];
      if (!holder || holder.status === "dead") return this.lastId;
    }
  }

  #grow(): void {
    const { records, bounds } = this;
    this.records = emptyRows(2 * records.length);
    this.bounds = zeros(Int32Array, 2 * bounds.length);
    records.forEach((record, index) => {
      if (!record) return;
      const row = this.#rowOf(record.id);
      this.records[row >> ROW_BITS] = record;
      for (let at = 0; at < 1 << ROW_BITS; at++) this.bounds[row + at] = bounds[(index << ROW_BITS) + at]!;
    });
  }
}
