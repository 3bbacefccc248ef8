// Helpers: the tier between the fast loop and the general path. They run operations that are too common for the general
// path but need function calls, which the fast loop never makes: `alloca`, libm, `memcpy`, wide or watched accesses,
// 16-bit floats and indirect calls. A helper works directly on the registers, and returns false to bail out to the
// general path.
import { evaluateFloat, Flag, type RunnableFormat } from "@phiddle/ir";
import { type Arguments, NULL, type Pointer } from "@phiddle/runtime";
import type {
  BulkPlan,
  FloatPlan,
  HelperPlan,
  IndirectCallPlan,
  MathPlan,
  TransferPlan,
} from "../bytecode/helper-plans.ts";
import { A, B, D, Opcode, OPCODE_MASK, OPERATION_WORDS, SIGNED, STEP_BIT, X, Y } from "../bytecode/opcodes.ts";
import { accessAt } from "../general/accesses.ts";
import { functionAt } from "../general/calls.ts";
import { MachineHost } from "../general/host.ts";
import { runMarker } from "../general/markers.ts";
import { allocateFor, markLifetime, unwindStack } from "../general/stack.ts";
import type { Bytes } from "../memory/bytes.ts";
import type { State } from "../state.ts";
import { definedLane } from "../values/lanes.ts";
import { MARK, PROVENANCE, type Registers } from "../values/registers.ts";
import { SLOT_WORDS } from "../values/shapes.ts";

const field = (state: State, index: number): number => state.code.words[state.pc + index]!;
const slotIn = (state: State, index: number): number => state.frameStart() + field(state, index);

/** Tries the operation at which the fast loop bailed out. Returns whether the fast loop can go on. */
export function runHelper(state: State): boolean {
  const opcode = field(state, 0) & OPCODE_MASK;
  const { words } = state.registers;
  switch (opcode) {
    case Opcode.return:
      return prepareReturn(state);
    case Opcode.element:
      state.pc = state.siteAt().next;
      return true;
    case Opcode.alloca: {
      const { start, id } = allocateFor(state, state.siteAt().inst, field(state, X));
      const d = slotIn(state, D);
      words[d] = start;
      words[d + 1] = 0;
      words[d + MARK] = 0;
      words[d + PROVENANCE] = id;
      break;
    }
    case Opcode.lifetime: {
      const a = slotIn(state, A);
      if (words[a + MARK] || words[a + 1]) return false;
      markLifetime(state, { address: words[a]!, allocation: words[a + PROVENANCE]! }, field(state, X) === 1);
      break;
    }
    case Opcode.marker:
      runMarker(state, state.siteAt().inst);
      break;
    case Opcode.div64:
    case Opcode.rem64:
      if (!divide(state, opcode === Opcode.rem64)) return false;
      break;
    default:
      return runPlan(state, opcode);
  }
  state.pc += OPERATION_WORDS;
  return true;
}

function runPlan(state: State, opcode: number): boolean {
  const { plan, next } = state.siteAt();
  if (!plan) return false;
  const frame = state.frameStart();
  // Any other opcode at this site is part of a thunk, which has bailed out.
  if (plan.kind === "indirectCall") return opcode === Opcode.indirectCall && jumpToThunk(state, plan, frame);
  if (!runInRegisters(state, plan, frame)) return false;
  state.ticks -= plan.kind === "floats" ? plan.count : 1;
  state.pc = next;
  return true;
}

function runInRegisters(state: State, plan: Exclude<HelperPlan, { kind: "indirectCall" }>, frame: number): boolean {
  switch (plan.kind) {
    case "load":
      return loadPlain(state, plan, frame);
    case "store":
      return storePlain(state, plan, frame);
    case "bulk":
      return runBulk(state, plan, frame);
    case "floats":
      return computeFloats(state, plan, frame);
    case "math":
      return callMath(state, plan, frame);
  }
}

/** Frees the call's stack allocations, so that the fast loop can retry the return. The retry counts the step again. */
function prepareReturn(state: State): boolean {
  if (state.depth === 1 || state.monitors.depth >= state.depth) return false;
  unwindStack(state);
  state.lowestDepth = Math.min(state.lowestDepth, state.depth - 1);
  if (field(state, 0) & STEP_BIT) state.steps--;
  return true;
}

/** 64-bit division with operands of 2 ** 52 or more, which the fast loop's doubles cannot hold, as in `hash % size`. */
function divide(state: State, wantsRest: boolean): boolean {
  const { words, longs } = state.registers;
  const flags = field(state, Y);
  const [a, b] = [slotIn(state, A), slotIn(state, B)];
  const read = (at: number): bigint => (flags & SIGNED ? BigInt.asIntN(64, longs[at >> 1]!) : longs[at >> 1]!);
  const divisor = read(b);
  if (words[a + MARK] || words[b + MARK] || flags & Flag.exact || divisor === 0n || divisor === -1n) return false;
  longs[slotIn(state, D) >> 1] = wantsRest ? read(a) % divisor : read(a) / divisor;
  return true;
}

/**
 * Reads a libm function's arguments from the registers. If it asks for one that the call lacks, it gets a dummy and
 * `isFit` is cleared. The function is pure, so the general path can safely call it again.
 */
class FloatArguments implements Arguments {
  isFit = true;
  readonly #registers: Registers;
  readonly #plan: MathPlan;
  readonly #frame: number;
  #taken = 0;

  constructor(registers: Registers, plan: MathPlan, frame: number) {
    this.#registers = registers;
    this.#plan = plan;
    this.#frame = frame;
  }

  float(): number {
    const slot = this.#plan.args[this.#taken++];
    return slot === undefined ? this.#misfit(0) : this.#registers.floatAt(this.#frame + slot, this.#plan.format);
  }

  int(): bigint {
    return this.#misfit(0n);
  }

  doubleBits(): bigint {
    return this.#misfit(0n);
  }

  pointer(): Pointer {
    return this.#misfit(NULL);
  }

  pointerBits(): bigint {
    return this.#misfit(0n);
  }

  #misfit<T>(anything: T): T {
    this.isFit = false;
    return anything;
  }
}

function callMath(state: State, plan: MathPlan, frame: number): boolean {
  const { registers } = state;
  const { format, mustBeFinite } = plan;
  for (const slot of plan.args) {
    if (registers.words[frame + slot + MARK] !== 0) return false;
    if (mustBeFinite && !Number.isFinite(registers.floatAt(frame + slot, format))) return false;
  }
  const args = new FloatArguments(registers, plan, frame);
  const result = plan.run(new MachineHost(state, plan.name), args);
  if (!args.isFit || typeof result !== "number") return false;
  return writeResult(registers, frame + plan.result, format, result, mustBeFinite);
}

function jumpToThunk(state: State, plan: IndirectCallPlan, frame: number): boolean {
  const pointer = pointerIn(state, frame + plan.pointer);
  const callee = pointer && functionAt(state, pointer);
  const thunk = callee && plan.thunkFor(callee);
  if (thunk) state.pc = thunk;
  return Boolean(thunk);
}

function computeFloats({ registers }: State, plan: FloatPlan, frame: number): boolean {
  const { op, from, to, count, mustBeFinite } = plan;
  const [d, a, b] = [frame + plan.result, frame + plan.left, frame + plan.right];
  if (!registers.isDefined(a, count) || !registers.isDefined(b, count)) return false;
  for (let at = 0; at < count * SLOT_WORDS; at += SLOT_WORDS) {
    const left = registers.floatAt(a + at, from);
    const right = registers.floatAt(b + at, from);
    if (mustBeFinite && !(Number.isFinite(left) && Number.isFinite(right))) return false;
    const result = from === to ? evaluateFloat(op, to, left, right) : left;
    if (!writeResult(registers, d + at, to, result, mustBeFinite)) return false;
  }
  return true;
}

/**
 * Stores a result, and returns false if the general path must redo it: for a NaN, whose bits matter, or for an infinity
 * that the flags forbid.
 */
function writeResult(
  registers: Registers,
  slot: number,
  format: RunnableFormat,
  result: number,
  mustBeFinite: boolean,
): boolean {
  registers.setFloat(slot, format, result);
  return mustBeFinite ? Number.isFinite(registers.floatAt(slot, format)) : !Number.isNaN(result);
}

/** The pointer in a slot, or `undefined` if it is poison, undef or too large to be an address. */
function pointerIn({ registers: { words } }: State, slot: number): Pointer | undefined {
  if (words[slot + MARK] !== 0 || words[slot + 1] !== 0 || words[slot]! < 0) return undefined;
  return { address: words[slot]!, allocation: words[slot + PROVENANCE]! };
}

/** Whether the bytes are plain numbers, or else one pointer that has its provenance. */
function isLoadable(bytes: Bytes, address: number, { laneSize, count, holdsPointers }: TransferPlan): boolean {
  if (!holdsPointers) return bytes.isPlain(address, laneSize * count);
  return count === 1 && bytes.isPlain(address + 1, laneSize - 1) && bytes.provenanceAt(address) !== 0;
}

function loadPlain(state: State, plan: TransferPlan, frame: number): boolean {
  const { laneSize, count } = plan;
  const { words } = state.registers;
  const { bytes } = state.memory;
  const pointer = pointerIn(state, frame + plan.pointer);
  if (!pointer || !isLoadable(bytes, pointer.address, plan)) return false;
  const start = accessAt(state, pointer, laneSize * count, plan.align, false, plan.type);
  // A monitor may have poisoned the bytes for this read, which only the general path can load.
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

function storePlain(state: State, plan: TransferPlan, frame: number): boolean {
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

function runBulk(state: State, plan: BulkPlan, frame: number): boolean {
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
