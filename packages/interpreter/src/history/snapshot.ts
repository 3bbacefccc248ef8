// Snapshots of a machine. Large arrays are saved in pages, and a page that has not changed is shared with the previous
// snapshot. A snapshot can be restored only into the machine that it came from, whose arrays never shrink.
import type { Block } from "@phiddle/ir";
import { FRAME_WORDS } from "../call-stack.ts";
import type { SavedMonitor } from "../contracts/access-history.ts";
import type { Machine } from "../machine.ts";
import { type Allocation, type Allocations, ROW_BITS } from "../memory/allocations.ts";
import type { ArenaChunk } from "../memory/arena.ts";
import { TAG_WORDS } from "../memory/tags.ts";
import { viewOf } from "../slabs.ts";
import type { State } from "../state.ts";

const PAGE_WORDS = 4096;
const ZEROS = new Int32Array(PAGE_WORDS);

type Pages = readonly Int32Array[];

function isAt(page: Int32Array, words: Int32Array, start: number, length: number): boolean {
  if (page.length !== length) return false;
  for (let at = 0; at < length; at++) if (page[at] !== words[start + at]) return false;
  return true;
}

/** Copies the first `bytes` of an array, in pages. A page that equals the earlier copy's is shared with it. */
function savePages(array: ArrayBufferView, bytes: number, earlier: Pages = []): Pages {
  const words = viewOf(Int32Array, array).subarray(0, Math.ceil(bytes / 4));
  const pages: Int32Array[] = [];
  for (let start = 0; start < words.length; start += PAGE_WORDS) {
    const length = Math.min(PAGE_WORDS, words.length - start);
    const shared = earlier[pages.length] ?? ZEROS;
    pages.push(isAt(shared, words, start, length) ? shared : words.slice(start, start + length));
  }
  return pages;
}

function restorePages(array: ArrayBufferView, pages: Pages): void {
  const words = viewOf(Int32Array, array);
  pages.forEach((page, index) => words.set(page, index * PAGE_WORDS));
}

/** The size of the pages that are not shared with the earlier copy. */
function addedBytes(pages: Pages, earlier: Pages = []): number {
  return pages.reduce((sum, page, index) => sum + 8 + (page === (earlier[index] ?? ZEROS) ? 0 : page.byteLength), 0);
}

// The table of allocations is saved in shared pages too. Records and chunks keep their identity, since other objects
// point at them; only their mutable fields are restored.

const PAGE_ITEMS = 128;
/** About what an item takes, with the record or chunk that it keeps alive. */
const BYTES_PER_ITEM = 128;

type Lists<T> = readonly (readonly T[])[];
type SavedRecord = (Pick<Allocation, "status" | "endedAt" | "isGuessed"> & { readonly record: Allocation }) | undefined;

interface SavedAllocations {
  readonly records: Lists<SavedRecord>;
  readonly chunks: Lists<{ readonly chunk: ArenaChunk; readonly owner: number }>;
  readonly unused: ReadonlyMap<number, readonly ArenaChunk[]>;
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

function copyOfUnused(unused: SavedAllocations["unused"]): Map<number, ArenaChunk[]> {
  return new Map([...unused].map(([sizeClass, chunks]) => [sizeClass, [...chunks]]));
}

function saveAllocations(allocations: Allocations, earlier: SavedAllocations | undefined): SavedAllocations {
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

function restoreAllocations(allocations: Allocations, saved: SavedAllocations): void {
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

/** The size of what is not shared with the earlier copy. */
function addedAllocationBytes(saved: SavedAllocations, earlier: SavedAllocations | undefined): number {
  const items = addedItems(saved.records, earlier?.records) + addedItems(saved.chunks, earlier?.chunks);
  const unused = [...saved.unused.values()].reduce((sum, chunks) => sum + chunks.length, 0);
  return BYTES_PER_ITEM * items + 8 * unused + addedBytes(saved.bounds, earlier?.bounds);
}

/** A row of the allocations takes about as long to save as this many bytes. */
const BYTES_PER_RECORD = 128;
const BYTES_PER_SNAPSHOT = 4096;

export interface MachineSnapshot {
  readonly steps: number;
  readonly counts: Float64Array;
  /** The current block of each call in progress, with the greatest depth at which a call is in it. */
  readonly blocks: ReadonlyMap<Block, number>;
  /** In the order of `arraysOf`. */
  readonly arrays: readonly Pages[];
  /** By their pages' numbers. */
  readonly marks: ReadonlyMap<number, Pages>;
  readonly allocations: SavedAllocations;
  /** Its size, apart from its pages. */
  readonly ownBytes: number;
  readonly restoreObjects: () => void;
}

/** Each with the number of bytes that are in use. */
function arraysOf(state: State): [ArrayBufferView, number][] {
  const { data, states, provenances } = state.memory.bytes;
  const used = Math.min(state.memory.allocations.arena.end, data.length);
  return [
    [data, used],
    [states, used],
    [provenances, used],
    [state.registers.words, 4 * state.frameStart(state.depth + 1)],
    [state.memory.allocations.tags.rows, 4 * TAG_WORDS * state.memory.allocations.tags.count],
    [state.frames, 4 * FRAME_WORDS * (state.depth + 1)],
  ];
}

/** The bytes that a snapshot or a restoration has to go through. */
export function workingBytes(state: State): number {
  const records = BYTES_PER_RECORD * state.memory.allocations.records.length;
  return arraysOf(state).reduce((sum, [, used]) => sum + used, records + state.counts.byteLength);
}

function saveObjects(machine: Machine, monitors: SavedMonitor): () => void {
  const { state, phase, fault, exitCode, returned } = machine;
  const numbers = { depth: state.depth, pc: state.pc, steps: state.steps, returned: state.returned };
  const { tags } = state.memory.allocations;
  const [stack, hostState, tagCount] = [[...state.stack], new Map(state.hostState), tags.count];
  const output = state.output.mark();
  return () => {
    Object.assign(machine, { phase, fault, exitCode, returned });
    Object.assign(state, numbers, { stack: [...stack], hostState: new Map(hostState) });
    monitors.restore();
    tags.count = tagCount;
    state.output.restore(output);
  };
}

export function takeSnapshot(machine: Machine, earlier: MachineSnapshot | undefined): MachineSnapshot {
  const { state } = machine;
  const blocks = new Map<Block, number>();
  for (let depth = 1; depth <= state.depth; depth++) blocks.set(state.siteAt(depth).inst.block, depth);
  const marks = new Map<number, Pages>();
  for (const [page, words] of state.memory.bytes.marks) {
    marks.set(page, savePages(words, words.byteLength, earlier?.marks.get(page)));
  }
  const monitors = state.monitors.save();
  return {
    steps: state.steps,
    counts: state.counts.slice(),
    blocks,
    arrays: arraysOf(state).map(([array, used], index) => savePages(array, used, earlier?.arrays[index])),
    marks,
    allocations: saveAllocations(state.memory.allocations, earlier?.allocations),
    ownBytes: BYTES_PER_SNAPSHOT + state.counts.byteLength + 8 * state.stack.length + monitors.bytes,
    restoreObjects: saveObjects(machine, monitors),
  };
}

export function restoreSnapshot({ state }: Machine, snapshot: MachineSnapshot): void {
  snapshot.restoreObjects();
  restoreAllocations(state.memory.allocations, snapshot.allocations);
  state.counts.fill(0).set(snapshot.counts);
  arraysOf(state).forEach(([array], index) => restorePages(array, snapshot.arrays[index]!));
  for (const [page, pages] of snapshot.marks) restorePages(state.memory.bytes.marks.get(page)!, pages);
}

/** What it costs to keep a snapshot next to an earlier one. */
export function snapshotBytes(
  { arrays, marks, allocations, ownBytes }: MachineSnapshot,
  earlier: MachineSnapshot | undefined,
): number {
  let bytes = ownBytes + addedAllocationBytes(allocations, earlier?.allocations);
  arrays.forEach((pages, index) => (bytes += addedBytes(pages, earlier?.arrays[index])));
  for (const [page, pages] of marks) bytes += addedBytes(pages, earlier?.marks.get(page));
  return bytes;
}
