// Accesses that go straight between registers and memory. The general path checks and reports them, as it does its own.
import type { Pointer } from "@phiddle/runtime";
import type { BulkPlan, TransferPlan } from "../bytecode/plans.ts";
import { accessAt } from "../general/accesses.ts";
import type { Bytes } from "../memory/bytes.ts";
import type { State } from "../state.ts";
import { definedLane } from "../values/lanes.ts";
import { MARK, PROVENANCE } from "../values/registers.ts";
import { SLOT_WORDS } from "../values/shapes.ts";

/** Nothing if it is tainted, or too large to be an address. */
export function pointerIn({ registers: { words } }: State, slot: number): Pointer | undefined {
  if (words[slot + MARK] !== 0 || words[slot + 1] !== 0 || words[slot]! < 0) return undefined;
  return { address: words[slot]!, allocation: words[slot + PROVENANCE]! };
}

/** Whether the bytes are plain numbers, or else one pointer that has its provenance. */
function isLoadable(bytes: Bytes, address: number, { laneSize, count, holdsPointers }: TransferPlan): boolean {
  if (!holdsPointers) return bytes.isPlain(address, laneSize * count);
  return count === 1 && bytes.isPlain(address + 1, laneSize - 1) && bytes.provenanceAt(address) !== 0;
}

export function loadPlain(state: State, plan: TransferPlan, frame: number): boolean {
  const { laneSize, count } = plan;
  const { words } = state.registers;
  const { bytes } = state.memory;
  const pointer = pointerIn(state, frame + plan.pointer);
  if (!pointer || !isLoadable(bytes, pointer.address, plan)) return false;
  const start = accessAt(state, pointer, laneSize * count, plan.align, false, plan.type);
  // A monitor may have hidden the bytes.
  if (state.monitors.hasDeferred) return false;
  const { dataView } = bytes;
  for (let at = start, slot = frame + plan.value; at < start + laneSize * count; at += laneSize, slot += SLOT_WORDS) {
    if (laneSize >= 4) words[slot] = dataView.getInt32(at, true);
    else words[slot] = laneSize === 2 ? dataView.getInt16(at, true) : dataView.getInt8(at);
    if (laneSize === 8) words[slot + 1] = dataView.getInt32(at + 4, true);
    else if (plan.holdsPointers) words[slot + 1] = 0;
    words[slot + MARK] = 0;
    words[slot + PROVENANCE] = plan.holdsPointers ? bytes.provenanceAt(at) : 0;
  }
  return true;
}

export function storePlain(state: State, plan: TransferPlan, frame: number): boolean {
  const { laneSize, count } = plan;
  const { words } = state.registers;
  const { bytes } = state.memory;
  const pointer = pointerIn(state, frame + plan.pointer);
  if (!pointer || (plan.holdsPointers && count > 1) || !state.registers.isDefined(frame + plan.value, count))
    return false;
  const start = accessAt(state, pointer, laneSize * count, plan.align, true, plan.type);
  const { dataView } = bytes;
  for (let at = start, slot = frame + plan.value; at < start + laneSize * count; at += laneSize, slot += SLOT_WORDS) {
    if (laneSize >= 4) dataView.setInt32(at, words[slot]!, true);
    else if (laneSize === 2) dataView.setInt16(at, words[slot]!, true);
    else dataView.setInt8(at, words[slot]!);
    if (laneSize === 8) dataView.setInt32(at + 4, words[slot + 1]!, true);
  }
  const provenance = plan.holdsPointers ? words[frame + plan.value + PROVENANCE]! : 0;
  bytes.makePlain(start, laneSize * count, state.siteAt().inst.attrs.tbaa?.id);
  if (provenance !== 0) state.memory.setProvenance(start, provenance);
  return true;
}

export function runBulk(state: State, plan: BulkPlan, frame: number): boolean {
  const { words } = state.registers;
  const { bytes } = state.memory;
  const { op, argAttrs } = state.siteAt().inst;
  const to = pointerIn(state, frame + plan.to);
  const length = frame + plan.length;
  const size = words[length]!;
  if (!to || size < 0 || words[length + MARK] !== 0 || (plan.isLengthLong && words[length + 1] !== 0)) return false;
  if (size === 0) return true;
  const toAlign = argAttrs[0]?.align ?? 1;
  if (op === "memset") {
    if (words[frame + plan.from + MARK] !== 0) return false;
    bytes.fill(accessAt(state, to, size, toAlign, true), size, definedLane(BigInt(words[frame + plan.from]! & 0xff)));
    return true;
  }
  const from = pointerIn(state, frame + plan.from);
  if (!from || (op === "memcpy" && Math.abs(to.address - from.address) < size)) return false;
  const source = accessAt(state, from, size, argAttrs[1]?.align ?? 1, false);
  bytes.copy(accessAt(state, to, size, toAlign, true), source, size);
  return true;
}
