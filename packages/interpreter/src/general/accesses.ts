// The instructions and intrinsics that read and write memory.
import { Fault, Flag, FnAttr, I32, type Instruction, PTR, type Type, vaListOf } from "@phiddle/ir";
import type { Pointer } from "@phiddle/runtime";
import { isScoped, recordScoped } from "../contracts/alias-scopes.ts";
import { checkTailAccess } from "../contracts/calls.ts";
import { recordInvariantLoad } from "../contracts/invariants.ts";
import { accessFault } from "../contracts/violations.ts";
import type { MemoryAccess } from "../memory/allocations.ts";
import { bytesText, memoryFault, placeText, taintFault } from "../memory/faults.ts";
import { pointerOf } from "../memory/memory.ts";
import type { State } from "../state.ts";
import { definedLane, type Lane } from "../values/lanes.ts";
import { LEFT_ALLOCATION } from "./addresses.ts";
import { report } from "./buffer-accesses.ts";

/** About how many bytes are copied in the time of a tick. */
export const BYTES_PER_TICK = 16;

export function definedBits(lane: Lane, use: string): bigint {
  if (lane.taint) throw taintFault(use, lane.taint);
  return lane.bits;
}

/** Reports and checks an access, and gives its address. */
export function accessAt(
  state: State,
  pointer: Pointer,
  size: number,
  align: number,
  isWrite: boolean,
  type?: Type,
): number {
  if (state.onAccess) report(state, pointer, { kind: isWrite ? "write" : "read", size, type });
  state.ticks -= Math.min(Math.floor(size / BYTES_PER_TICK), 2 ** 28);
  if (pointer.allocation === 0) checkNullIsInvalid(state, pointer);
  const allocation = state.memory.check(pointer, size, align, isWrite);
  const allowed = { allocation, address: pointer.address, size, isWrite, provenance: pointer.allocation };
  if (!isWrite && allocation.kind === "buffer") noteRead(state, allowed);
  state.observer?.(allowed);
  if (state.depth > 0) checkMetadata(state, allowed);
  state.ticks -= state.monitors.access(allowed);
  return pointer.address;
}

function checkNullIsInvalid(state: State, pointer: Pointer): void {
  const fnAttrs = state.visibleInstruction?.block.fn.returnAttrs.fnAttrs ?? 0;
  if (!(fnAttrs & FnAttr.nullIsValid) || pointer.address !== 0) return;
  throw new Fault("unsupported", "memory at address 0, which 'null_pointer_is_valid' allows, is not supported");
}

/** Records that the run read a buffer's initial contents. One such read is enough, so later ones take the fast loop. */
function noteRead({ readBuffers, memory: { bytes } }: State, { allocation, address, size }: MemoryAccess): void {
  if (!readBuffers || readBuffers.has(allocation.id - 1) || !bytes.hasUnread(address, size)) return;
  readBuffers.add(allocation.id - 1);
  bytes.clearUnread(allocation.start, allocation.size);
}

/** Checks an access against its instruction's metadata: alias scopes, `!invariant.load` and `!tbaa`, and `tail`. */
function checkMetadata(state: State, allowed: MemoryAccess): void {
  const site = state.siteAt();
  const { inst } = site;
  if (isScoped(inst)) recordScoped(state, allowed, site);
  if (inst.op !== "load") {
    if (inst.op !== "call" && inst.has(Flag.tail)) checkTailAccess(state, allowed);
    return;
  }
  if (inst.has(Flag.invariant)) recordInvariantLoad(state, allowed);
  const { tbaa } = inst.attrs;
  const stored = tbaa && state.memory.bytes.otherType(allowed.address, allowed.size, tbaa.id);
  if (!stored) return;
  const { name } = state.code.module.instructions().find(({ attrs }) => attrs.tbaa?.id === stored)!.attrs.tbaa!;
  throw accessFault(`strict aliasing ('!tbaa'): what was stored as '${name}' is loaded as '${tbaa.name}'`, allowed);
}

/** As `accessAt`, for a pointer that may be tainted. */
export function access(state: State, lane: Lane, size: number, align: number, isWrite: boolean, type?: Type): number {
  const pointer = pointerOf(lane);
  const { taint } = lane;
  if (!taint) return accessAt(state, pointer, size, align, isWrite, type);
  if (state.onAccess) report(state, pointer, { kind: isWrite ? "write" : "read", size, type });
  try {
    // If the pointer is poison from `inbounds`, the out-of-bounds access makes a clearer message.
    if (taint.cause.reason === LEFT_ALLOCATION) state.memory.check(pointer, size, align, isWrite);
  } catch (fault) {
    if (fault instanceof Fault) {
      fault.notes.push({ message: `the pointer is poison: ${LEFT_ALLOCATION}`, origin: taint.cause.origin });
      fault.cause = taint.cause;
    }
    throw fault;
  }
  throw taintFault(`the address of a ${isWrite ? "write" : "read"} is`, taint);
}

export function load(state: State, pointer: Lane, type: Type, align = 1): Lane[] {
  const shape = state.code.shapes.of(type);
  if (shape.storeSize === 0) return [];
  return state.memory.load(access(state, pointer, shape.storeSize, align, false, type), shape, state.origin);
}

export function store(state: State, pointer: Lane, type: Type, lanes: readonly Lane[], align = 1): void {
  const shape = state.code.shapes.of(type);
  if (shape.storeSize > 0) state.memory.store(access(state, pointer, shape.storeSize, align, true, type), shape, lanes);
}

export function runStore(state: State, { operands: [value, address], align, attrs, origin }: Instruction): void {
  const { memory, code } = state;
  const pointer = state.readScalar(address!);
  const capture = attrs.captures?.otherwise ?? "any";
  const captured = (lane: Lane): Lane => ({
    ...lane,
    provenance: memory.allocations.tags.captured(lane.provenance, capture, origin),
  });
  store(state, pointer, value!.type, state.read(value!).map(captured), align);
  if (attrs.tbaa) memory.bytes.setType(Number(pointer.bits), code.shapes.of(value!.type).storeSize, attrs.tbaa.id);
}

export function copy(state: State, to: Lane, from: Lane, size: number, toAlign = 1, fromAlign = 1): void {
  if (size === 0) return;
  const source = access(state, from, size, fromAlign, false);
  state.memory.bytes.copy(access(state, to, size, toAlign, true), source, size);
}

/** `memcpy`, `memmove` and `memset`. With a length of 0 their pointers may be anything. */
export function runBulkOperation(state: State, inst: Instruction): void {
  const [to, from, length] = inst.operands.map((operand) => state.readScalar(operand)) as [Lane, Lane, Lane];
  const size = Number(definedBits(length, `the length of '${inst.op}' is`));
  if (size === 0) return;
  const [toAlign, fromAlign] = inst.argAttrs.map((attrs) => attrs.align);
  if (inst.op === "memset") return state.memory.bytes.fill(access(state, to, size, toAlign ?? 1, true), size, from);
  copy(state, to, from, size, toAlign, fromAlign);
  const distance = Math.abs(Number(to.bits - from.bits));
  if (inst.op === "memmove" || distance === 0 || distance >= size) return;
  const allocation = state.memory.allocationOf(pointerOf(to))!;
  const source = Number(from.bits) - allocation.start;
  const place = placeText(allocation, Number(to.bits));
  throw memoryFault(
    `overlapping 'memcpy' of ${bytesText(size)} from offset ${source}, to the place ${place}`,
    allocation,
  );
}

export function startVarargs(state: State, list: Lane): void {
  const { module, shapes } = state.code;
  const { size, cursorAt, counters } = vaListOf(module.layout);
  const address = access(state, list, size, 1, true);
  const area = state.registers.read(state.frameStart() + state.siteAt().owner.varargSlot, shapes.of(PTR));
  state.memory.bytes.fill(address, size, definedLane(0n));
  state.memory.store(address + cursorAt, shapes.of(PTR), area);
  for (const { at, value } of counters) state.memory.store(address + at, shapes.of(I32), [definedLane(BigInt(value))]);
}
