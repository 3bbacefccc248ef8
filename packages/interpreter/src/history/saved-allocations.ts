// Copies of the table of allocations, in pages that are shared with an earlier copy wherever nothing changed.
// Records and chunks keep their identity, since others point at them; only their changing fields are put back.
import { ROW_BITS, type Allocation, type Allocations } from "../memory/allocations.ts";
import type { Chunk } from "../memory/arena.ts";
import { addedBytes, restorePages, savePages, type Pages } from "./pages.ts";

const PAGE_ITEMS = 128;
/** About what an item takes, with the record or chunk that it keeps alive. */
const BYTES_PER_ITEM = 128;

type Lists<T> = readonly (readonly T[])[];
type SavedRecord = (Pick<Allocation, "status" | "endedAt" | "isGuessed"> & { readonly record: Allocation }) | undefined;

export interface SavedAllocations {
  readonly records: Lists<SavedRecord>;
  readonly chunks: Lists<{ readonly chunk: Chunk; readonly owner: number }>;
  readonly unused: ReadonlyMap<number, readonly Chunk[]>;
  readonly bounds: Pages;
  readonly lastId: number;
  readonly heldRows: number;
  readonly end: number;
}

function saveList<T, Saved>(
  items: readonly T[],
  earlier: Lists<Saved> | undefined,
  save: (item: T) => Saved,
  isSaved: (item: T, saved: Saved) => boolean,
): Lists<Saved> {
  const pages: (readonly Saved[])[] = [];
  for (let start = 0; start < items.length; start += PAGE_ITEMS) {
    const own = items.slice(start, start + PAGE_ITEMS);
    const shared = earlier?.[pages.length];
    const isSame = shared?.length === own.length && own.every((item, index) => isSaved(item, shared[index]!));
    pages.push(isSame ? shared : own.map(save));
  }
  return pages;
}

function restoreList<T, Saved>(pages: Lists<Saved>, restore: (saved: Saved) => T): T[] {
  const items: T[] = [];
  for (const page of pages) for (const saved of page) items.push(restore(saved));
  return items;
}

function saveRecord(record: Allocation | undefined): SavedRecord {
  return record && { record, status: record.status, endedAt: record.endedAt, isGuessed: record.isGuessed };
}

function isRecordSaved(record: Allocation | undefined, saved: SavedRecord): boolean {
  if (!record || !saved) return !record && !saved;
  const { status, endedAt, isGuessed } = record;
  return (
    record === saved.record && status === saved.status && endedAt === saved.endedAt && isGuessed === saved.isGuessed
  );
}

function restoreRecord(saved: SavedRecord): Allocation | undefined {
  if (!saved) return undefined;
  const { record } = saved;
  record.status = saved.status;
  record.endedAt = saved.endedAt;
  record.isGuessed = saved.isGuessed;
  return record;
}

function copyOfUnused(unused: SavedAllocations["unused"]): Map<number, Chunk[]> {
  return new Map([...unused].map(([sizeClass, chunks]) => [sizeClass, [...chunks]]));
}

export function saveAllocations(allocations: Allocations, earlier: SavedAllocations | undefined): SavedAllocations {
  const { arena, records, bounds, lastId, heldRows } = allocations;
  return {
    records: saveList(records, earlier?.records, saveRecord, isRecordSaved),
    chunks: saveList(
      arena.chunks,
      earlier?.chunks,
      (chunk) => ({ chunk, owner: chunk.owner }),
      (chunk, saved) => chunk === saved.chunk && chunk.owner === saved.owner,
    ),
    unused: copyOfUnused(arena.unused),
    bounds: savePages(bounds, bounds.byteLength, earlier?.bounds),
    lastId,
    heldRows,
    end: arena.end,
  };
}

export function restoreAllocations(allocations: Allocations, saved: SavedAllocations): void {
  const { arena } = allocations;
  allocations.records = restoreList(saved.records, restoreRecord);
  const words = allocations.records.length << ROW_BITS;
  if (allocations.bounds.length !== words) allocations.bounds = new Int32Array(words);
  restorePages(allocations.bounds, saved.bounds);
  allocations.lastId = saved.lastId;
  allocations.heldRows = saved.heldRows;
  arena.end = saved.end;
  arena.unused = copyOfUnused(saved.unused);
  arena.chunks = restoreList(saved.chunks, ({ chunk, owner }) => {
    chunk.owner = owner;
    return chunk;
  });
}

function addedItems<T>(pages: Lists<T>, earlier: Lists<T> | undefined): number {
  const added = pages.filter((page, index) => page !== earlier?.[index]);
  return added.reduce((sum, page) => sum + page.filter(Boolean).length, 0);
}

/** Those that the earlier copy does not hold already. */
export function addedAllocationBytes(saved: SavedAllocations, earlier: SavedAllocations | undefined): number {
  const items = addedItems(saved.records, earlier?.records) + addedItems(saved.chunks, earlier?.chunks);
  const unused = [...saved.unused.values()].reduce((sum, chunks) => sum + chunks.length, 0);
  return BYTES_PER_ITEM * items + 8 * unused + addedBytes(saved.bounds, earlier?.bounds);
}
