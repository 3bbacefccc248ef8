// Fast operations for what moves data between registers: choices, copies, vectors and aggregates.
import { type Instruction, laneCount, laneType, poisonOf, uniformInt } from "@phiddle/ir";
import { forbidsSpecials } from "../../contracts/flags.ts";
import { SLOT_WORDS } from "../../values/shapes.ts";
import type { BytecodeEmitter } from "../emitter.ts";
import { Opcode } from "../opcodes.ts";
import { checkDefined, checkFinite, isFastFloat } from "./guards.ts";

export function selectChoice(out: BytecodeEmitter, inst: Instruction): boolean {
  const [condition, a, b] = inst.operands.map((value) => out.slotOf(value));
  const d = out.slotOf(inst);
  const words = out.wordsOf(inst.type);
  const lane = laneType(inst.type);
  const wordsPerCondition = words / laneCount(inst.operand(0).type);
  if (forbidsSpecials(inst) && !isFastFloat(lane)) return false;
  for (let at = 0; at < words; at += SLOT_WORDS) {
    out.emit(Opcode.select, d + at, a! + at, b! + at, condition! + Math.floor(at / wordsPerCondition) * SLOT_WORDS);
    if (forbidsSpecials(inst)) checkFinite(out, lane, d + at);
  }
  return true;
}

export function selectCopy(out: BytecodeEmitter, inst: Instruction): boolean {
  const source = inst.operand(0);
  const [from, to] = [source, inst].map((value) => out.code.shapes.of(value.type).runs[0]);
  if (from?.width !== to?.width) return false;
  if (inst.op === "freeze") checkDefined(out, out.slotOf(source), source.type);
  return out.move(out.slotOf(inst), out.slotOf(source), out.wordsOf(inst.type));
}

/** For a constant index that is in range, the word at which the member of a vector or an aggregate starts. */
function memberStart(out: BytecodeEmitter, inst: Instruction): number | undefined {
  const { type } = inst.operand(0);
  if (type.kind !== "vector") return out.code.shapes.wordOf(type, inst.indices);
  const index = Number(uniformInt(inst.operands.at(-1)!) ?? -1);
  return index >= 0 && index < type.length ? index * out.wordsOf(type.element) : undefined;
}

export function selectExtract(out: BytecodeEmitter, inst: Instruction): boolean {
  const start = memberStart(out, inst);
  return start !== undefined && out.move(out.slotOf(inst), out.slotOf(inst.operand(0)) + start, out.wordsOf(inst.type));
}

export function selectInsert(out: BytecodeEmitter, inst: Instruction): boolean {
  const start = memberStart(out, inst);
  if (start === undefined) return false;
  const member = inst.operand(1);
  const [to, from] = [out.slotOf(inst), out.slotOf(inst.operand(0))];
  if (to !== from) out.move(to, from, out.wordsOf(inst.type));
  return out.move(out.slotOf(inst) + start, out.slotOf(member), out.wordsOf(member.type));
}

export function selectShuffle(out: BytecodeEmitter, inst: Instruction): boolean {
  const length = laneCount(inst.operand(0).type);
  const lane = laneType(inst.type);
  const words = out.wordsOf(lane);
  const starts: number[] = [];
  const sourceOf = (index: number): number => {
    if (index < 0) return (starts[2] ??= out.slotOf(poisonOf(lane)));
    const operand = Math.floor(index / length);
    return (starts[operand] ??= out.slotOf(inst.operand(operand))) + (index % length) * words;
  };
  inst.indices.forEach((index, position) => out.move(out.slotOf(inst) + position * words, sourceOf(index), words));
  return true;
}
