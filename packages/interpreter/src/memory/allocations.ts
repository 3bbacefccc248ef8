// The table of allocations. Ids are never reused, but rows are: an id's row is its low bits, so the table grows with
// what is live, and remembers a dead allocation until a new one takes its row.
import { Fault, type Origin } from "@phiddle/ir";
import { zeros } from "../slabs.ts";
import { Arena, type Chunk } from "./arena.ts";

/** Set in the provenance of a `readonly` parameter, and so of what is derived from it, until it is stored or returned. */
export const READ_ONLY = 1 << 31;
export const ID_MASK = 0x7fff_ffff;

// A row of `bounds`, for the fast loop. An access that may not take the fast path finds an end of 0.
export const ROW_ID = 0;
export const ROW_START = 1;
export const ROW_END = 2;
export const ROW_READ_END = 3;
export const ROW_WRITE_END = 4;
export const ROW_EXPOSURE = 5;
export const ROW_BITS = 3;

/** How an integer may have come to hold an allocation's address: the caller knew it, or `ptrtoint` gave it. */
export const Exposure = { none: 0, byCast: 1, byCaller: 2 } as const;

const FIRST_ROWS = 16;
/** Up to this many rows, the table grows rather than forget. */
const REMEMBERED_ROWS = 1 << 10;

export interface AllocationRequest {
  readonly kind: "buffer" | "variable" | "constant" | "function" | "stack" | "heap";
  /** Empty if it has none. */
  readonly name: string;
  readonly size: number;
  readonly align: number;
  readonly origin: Origin | undefined;
}

export interface Allocation {
  readonly id: number;
  readonly kind: AllocationRequest["kind"];
  readonly name: string;
  readonly start: number;
  readonly size: number;
  readonly origin: Origin | undefined;
  readonly chunk: Chunk;
  /** `dormant` is outside the lifetime that the intrinsics mark. */
  status: "live" | "dormant" | "dead";
  /** Where it last stopped being live. */
  endedAt: Origin | undefined;
  /** Whether a pointer to it was made from an integer, which might have meant another. */
  isGuessed: boolean;
}

function emptyRows(count: number): (Allocation | undefined)[] {
  const rows: undefined[] = [];
  while (rows.length < count) rows.push(undefined);
  return rows;
}

export class Allocations {
  readonly arena = new Arena();
  records = emptyRows(FIRST_ROWS);
  bounds = zeros(Int32Array, FIRST_ROWS << ROW_BITS);
  lastId = 0;
  heldRows = 0;
  /** Whether every access to a buffer must take the general path. */
  readonly #watchesBuffers: boolean;
  #watchesAll = false;

  constructor(watchesBuffers: boolean) {
    this.#watchesBuffers = watchesBuffers;
  }

  /** Nothing for 0, and for an allocation that died long ago. */
  get(provenance: number): Allocation | undefined {
    const record = this.records[provenance & (this.records.length - 1)];
    return record?.id === (provenance & ID_MASK) ? record : undefined;
  }

  /** The allocation that an address is in, or just past. */
  at(address: number): Allocation | undefined {
    const found = this.get(this.arena.chunkAt(address)?.owner ?? 0);
    return found && address <= found.start + found.size ? found : undefined;
  }

  /** What `inttoptr` finds. */
  guess(address: number): Allocation | undefined {
    const found = this.at(address);
    if (!found || !this.bounds[this.#rowOf(found.id) + ROW_EXPOSURE]) return undefined;
    found.isGuessed = true;
    return found;
  }

  wasCastToInteger({ id }: Allocation): boolean {
    return this.bounds[this.#rowOf(id) + ROW_EXPOSURE] === Exposure.byCast;
  }

  expose(provenance: number): void {
    if (this.get(provenance)) this.bounds[this.#rowOf(provenance) + ROW_EXPOSURE] = Exposure.byCast;
  }

  add({ kind, name, size, align, origin }: AllocationRequest): Allocation {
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
      status: "live",
      endedAt: undefined,
      isGuessed: false,
    };
    chunk.owner = id;
    this.heldRows++;
    this.#enter(record, kind !== "stack" && kind !== "heap" ? Exposure.byCaller : Exposure.none);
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

  /** Sends every access by the general path, or stops doing so. */
  watchAll(isOn: boolean): void {
    this.#watchesAll = isOn;
    for (const record of this.records) if (record) this.#setAccess(record);
  }

  #rowOf(provenance: number): number {
    return (provenance << ROW_BITS) & (this.bounds.length - 1);
  }

  #enter(record: Allocation, exposure: number): void {
    const row = this.#rowOf(record.id);
    this.records[row >> ROW_BITS] = record;
    this.bounds[row + ROW_ID] = record.id;
    this.bounds[row + ROW_START] = record.start;
    this.bounds[row + ROW_END] = record.start + record.size;
    this.bounds[row + ROW_EXPOSURE] = exposure;
    this.#setAccess(record);
  }

  #setAccess({ id, kind, start, size, status }: Allocation): void {
    const isOpen = status === "live" && !this.#watchesAll && !(kind === "buffer" && this.#watchesBuffers);
    const row = this.#rowOf(id);
    this.bounds[row + ROW_READ_END] = isOpen ? start + size : 0;
    this.bounds[row + ROW_WRITE_END] = isOpen && kind !== "constant" ? start + size : 0;
  }

  #nextId(): number {
    const rows = this.records.length;
    if (2 * this.heldRows >= rows || (this.lastId + 1 >= rows && rows < REMEMBERED_ROWS)) this.#grow();
    for (;;) {
      if (++this.lastId > ID_MASK) throw new Fault("limit", "the program made too many allocations");
      const holder = this.records[this.lastId & (this.records.length - 1)];
      if (!holder || holder.status === "dead") return this.lastId;
    }
  }

  #grow(): void {
    const { records, bounds } = this;
    this.records = emptyRows(2 * records.length);
    this.bounds = zeros(Int32Array, 2 * bounds.length);
    records.forEach((record, index) => {
      if (record) this.#enter(record, bounds[(index << ROW_BITS) + ROW_EXPOSURE]!);
    });
  }
}
