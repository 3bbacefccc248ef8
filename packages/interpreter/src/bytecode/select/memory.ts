// Fast operations for addresses, stack allocations, loads and stores.
import {
  Flag,
  I1,
  I64,
  type Instruction,
  isAggregate,
  laneCount,
  memberType,
  type Type,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { isScoped } from "../../contracts/alias-scopes.ts";
import { TYPE_SHIFT } from "../../memory/bytes.ts";
import { type LaneRun, SLOT_WORDS } from "../../values/shapes.ts";
import type { BytecodeEmitter } from "../emitter.ts";
import { Opcode } from "../opcodes.ts";
import { isFastInt, isFastPointer } from "./guards.ts";

const MAX_OFFSET = 2 ** 30;
const MAX_ALIGN = 2 ** 16;
const MAX_UNROLLED_ACCESSES = 4;
const WHOLE_WIDTHS = [8, 16, 32, 64];

/** One operation for each index that is not 0, since `inbounds` holds for every partial sum. */
export function selectAddress(out: BytecodeEmitter, inst: Instruction): boolean {
  if (!isFastPointer(out, inst.type)) return false;
  const { layout } = out.code.module;
  const d = out.slotOf(inst);
  let base = out.slotOf(inst.operand(0));
  let container: Type | undefined;
  for (const index of inst.operands.slice(1)) {
    const known = uniformInt(index);
    const count = Number(known ?? 1);
    const offset = container ? layout.offsetOf(container, count) : count * layout.allocSize(inst.elementType);
    container = container ? memberType(container, count) : inst.elementType;
    if (known === 0n) continue;
    if (Math.abs(offset) > MAX_OFFSET || offset === 0 || !isFastInt(index.type)) return false;
    if (known !== undefined) out.emit(Opcode.offset, d, base, base, offset, inst.flags);
    else out.emit(index.type === I64 ? Opcode.index64 : Opcode.index, d, base, out.slotOf(index), offset, inst.flags);
    base = d;
  }
  return base === d || out.move(d, base);
}

export function selectAlloca(out: BytecodeEmitter, inst: Instruction): boolean {
  const count = inst.operand(0);
  if (count.kind !== "int") return false;
  const size = Number(count.value) * out.code.module.layout.allocSize(inst.elementType);
  return size < MAX_OFFSET && out.emit(Opcode.alloca, out.slotOf(inst), out.sink, out.sink, size);
}

export function planBulk(out: BytecodeEmitter, inst: Instruction): boolean {
  const [to, from, length] = inst.operands.map((operand) => out.slotOf(operand)) as [number, number, number];
  const { type } = inst.operand(2);
  const arePointersFast = inst.operands.every((value) => value.type.kind !== "ptr" || isFastPointer(out, value.type));
  return arePointersFast && isFastInt(type) && out.plan({ kind: "bulk", to, from, length, isLengthLong: type === I64 });
}

/** The helper takes over where the operations bail out, as on a watched buffer, and replaces them for many lanes. */
function planTransfer(out: BytecodeEmitter, inst: Instruction, value: Value): boolean {
  const { type } = value;
  const pointer = inst.operands.at(-1)!;
  const [run] = out.code.shapes.of(type).runs;
  if (!run || isAggregate(type) || inst.attrs.captures) return false;
  if (!WHOLE_WIDTHS.includes(run.width) || !isFastPointer(out, pointer.type)) return false;
  return out.plan({
    kind: inst.op === "load" ? "load" : "store",
    type,
    pointer: out.slotOf(pointer),
    value: out.slotOf(value),
    laneSize: run.width / 8,
    count: run.count,
    holdsPointers: run.type.kind === "ptr",
    align: inst.align,
  });
}

export function selectAccess(out: BytecodeEmitter, inst: Instruction): boolean {
  const isLoad = inst.op === "load";
  const value = isLoad ? inst : inst.operand(0);
  const { runs } = out.code.shapes.of(value.type);
  const isFast = ({ type, width, count }: LaneRun): boolean =>
    type.kind === "ptr" ? isFastPointer(out, type) : WHOLE_WIDTHS.includes(width) || (type === I1 && count === 1);
  const isPlanned = planTransfer(out, inst, value);
  if (isScoped(inst) || inst.has(Flag.invariant) || inst.attrs.captures) return isPlanned;
  if (isPlanned && laneCount(value.type) > MAX_UNROLLED_ACCESSES) return true;
  if (!out.isSmall(value.type) || inst.align > MAX_ALIGN || !runs.every(isFast)) return false;
  const pointer = out.slotOf(inst.operands.at(-1)!);
  const typeAndAlign = ((inst.attrs.tbaa?.id ?? 0) << (24 + TYPE_SHIFT)) | ((inst.align - 1) << 4);
  let slot = out.slotOf(value);
  if (!isLoad && runs[0] && out.wordsOf(value.type) > SLOT_WORDS) {
    // Checks the whole range first, so that a store that faults writes no lane.
    out.check(Opcode.pointsAt, pointer, out.code.shapes.of(value.type).storeSize);
  }
  for (const { type, width, count, offset } of runs) {
    const size = Math.ceil(width / 8);
    for (let index = 0; index < count; index++, slot += SLOT_WORDS) {
      const operands = { pointer, offset: offset + index * size, details: typeAndAlign | size };
      (isLoad ? emitLoad : emitStore)(out, type, slot, operands);
    }
  }
  return true;
}

interface AccessOperands {
  readonly pointer: number;
  readonly offset: number;
  readonly details: number;
}

function emitLoad(out: BytecodeEmitter, type: Type, slot: number, { pointer, offset, details }: AccessOperands): void {
  out.emit(type.kind === "ptr" ? Opcode.loadPointer : Opcode.load, slot, pointer, pointer, offset, details);
  if (type === I1) out.emit(Opcode.signExtend, slot, slot, slot, 31);
}

function emitStore(out: BytecodeEmitter, type: Type, slot: number, { pointer, offset, details }: AccessOperands): void {
  const source = type === I1 ? out.scratch[0] : slot;
  if (type === I1) out.emit(Opcode.zeroExtend, source, slot, slot, 31);
  out.emit(type.kind === "ptr" ? Opcode.storePointer : Opcode.store, out.sink, pointer, source, offset, details);
}
