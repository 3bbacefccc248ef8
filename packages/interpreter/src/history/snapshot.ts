// All that a machine holds at one moment. It can be put back only into that machine, whose arrays never shrink.
import type { Block } from "@phiddle/ir";
import { FRAME_WORDS } from "../call-stack.ts";
import type { Machine } from "../machine.ts";
import { TAG_WORDS } from "../memory/tags.ts";
import type { Saved } from "../promises/access-history.ts";
import type { State } from "../state.ts";
import { addedBytes, restorePages, savePages, type Pages } from "./pages.ts";
import { addedAllocationBytes, restoreAllocations, saveAllocations } from "./saved-allocations.ts";
import type { SavedAllocations } from "./saved-allocations.ts";

/** A row of the allocations takes about as long to save as this many bytes. */
const BYTES_PER_RECORD = 128;
const BYTES_PER_SNAPSHOT = 4096;

export interface Snapshot {
  readonly steps: number;
  readonly counts: Float64Array;
  /** Those in which the calls in progress stand, each with the greatest depth at which one does. */
  readonly blocks: ReadonlyMap<Block, number>;
  /** In the order of `arraysOf`. */
  readonly arrays: readonly Pages[];
  /** By their pages' numbers. */
  readonly marks: ReadonlyMap<number, Pages>;
  readonly allocations: SavedAllocations;
  /** What it takes besides its pages. */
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

function saveObjects(machine: Machine, monitors: Saved): () => void {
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

export function takeSnapshot(machine: Machine, earlier: Snapshot | undefined): Snapshot {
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

export function restoreSnapshot({ state }: Machine, snapshot: Snapshot): void {
  snapshot.restoreObjects();
  restoreAllocations(state.memory.allocations, snapshot.allocations);
  state.counts.fill(0).set(snapshot.counts);
  arraysOf(state).forEach(([array], index) => restorePages(array, snapshot.arrays[index]!));
  for (const [page, pages] of snapshot.marks) restorePages(state.memory.bytes.marks.get(page)!, pages);
}

/** What it costs to keep a snapshot next to an earlier one. */
export function snapshotBytes(
  { arrays, marks, allocations, ownBytes }: Snapshot,
  earlier: Snapshot | undefined,
): number {
  let bytes = ownBytes + addedAllocationBytes(allocations, earlier?.allocations);
  arrays.forEach((pages, index) => (bytes += addedBytes(pages, earlier?.arrays[index])));
  for (const [page, pages] of marks) bytes += addedBytes(pages, earlier?.marks.get(page));
  return bytes;
}
