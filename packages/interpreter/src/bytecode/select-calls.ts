// Fast operations for calls and returns, and for the facts that values are held to there and elsewhere.
import { laneType, NO_FACTS, type Facts, type Instruction, type IrFunction, type Type } from "@phiddle/ir";
import { READ_ONLY } from "../memory/allocations.ts";
import { SLOT_WORDS } from "../values/shapes.ts";
import type { Emitter } from "./emitter.ts";
import { Opcode } from "./opcodes.ts";
import { checkDefined } from "./select-data.ts";
import {
  checkFinite,
  checkWithin,
  forbidsSpecials,
  formatOf,
  isFastFloat,
  isFastInt,
  isFastPointer,
} from "./select-lanes.ts";

/** NaNs and infinities, in the mask of `nofpclass`. */
const NOT_FINITE = 0b10_0000_0111;
const MOST_BYTES = 2 ** 30;

const isAboutPointer = (facts: Facts): boolean =>
  Boolean(facts.nonnull || facts.align || facts.dereferenceable || facts.dereferenceableOrNull);

const allowsAllFinite = (facts: Facts): boolean => ((facts.nofpclass ?? 0) & ~NOT_FINITE) === 0;

/** Whether a value that is neither poison nor undef can break the facts. */
export const restrictsValue = (facts: Facts): boolean =>
  Boolean(facts.ranges || facts.nofpclass) || isAboutPointer(facts);
export const forbidsWrites = (facts: Facts): boolean => facts.access === "read" || facts.access === "none";

/** A call through a prototype without parameters may be variadic where its callee is not. */
export function matchesSignature(call: Instruction, { type }: IrFunction): boolean {
  const count = call.operands.length - 1;
  if (call.type !== type.returns || count < type.params.length || (count > type.params.length && !type.variadic))
    return false;
  return type.params.every((param, index) => param === call.operand(index + 1).type);
}

function checkFacts(out: Emitter, slot: number, type: Type, facts: Facts): boolean {
  if (!out.isSmall(type)) return false;
  if (!restrictsValue(facts)) {
    if (facts.noundef) checkDefined(out, slot, type);
    return true;
  }
  for (let at = 0; at < out.wordsOf(type); at += SLOT_WORDS) {
    if (!checkLane(out, slot + at, laneType(type), facts)) return false;
  }
  return true;
}

function checkLane(out: Emitter, slot: number, type: Type, facts: Facts): boolean {
  if (isFastFloat(type)) return allowsAllFinite(facts) && checkFinite(out, type, slot);
  if (isFastPointer(out, type)) {
    const size = Math.max(facts.dereferenceable ?? 0, facts.dereferenceableOrNull ?? 0);
    return size < MOST_BYTES && out.check(Opcode.pointsAt, slot, size, (facts.align ?? 1) - 1);
  }
  const range = facts.ranges?.[0];
  if (!isFastInt(type) || !range || range[0] === range[1]) return false;
  const low = BigInt.asIntN(type.bits, range[0]);
  const high = BigInt.asIntN(type.bits, range[1] - 1n);
  checkWithin(out, type, slot, Number(low), high < low ? Infinity : Number(high));
  return true;
}

/** Other instructions see to their own fast-math flags. */
export const hasLateFlags = (inst: Instruction): boolean =>
  (inst.op === "call" || inst.op === "phi") && forbidsSpecials(inst);

/** The facts of an instruction's result, with those that its flags imply. */
export function selectResultCheck(out: Emitter, inst: Instruction): boolean {
  const { facts } = inst;
  const implied = hasLateFlags(inst) ? { ...facts, nofpclass: (facts.nofpclass ?? 0) | NOT_FINITE } : facts;
  return checkFacts(out, out.slotOf(inst), inst.type, implied);
}

export function selectCall(out: Emitter, inst: Instruction): boolean {
  const { callee } = inst;
  if (!inst.operands.every(({ type }) => out.isSmall(type))) return false;
  if (!callee) return selectIndirectCall(out, inst);
  return callee.hasBody ? selectDirectCall(out, inst, callee, argumentSlots(out, inst)) : planMath(out, inst, callee);
}

const argumentSlots = (out: Emitter, call: Instruction): number[] =>
  call.operands.slice(1).map((arg) => out.slotOf(arg));

/** It returns to `next`, by default just after itself. */
function selectDirectCall(
  out: Emitter,
  inst: Instruction,
  callee: IrFunction,
  args: readonly number[],
  next?: number,
): boolean {
  if (callee.type.variadic || !matchesSignature(inst, callee)) return false;
  const copies: number[][] = [];
  for (const param of callee.params) {
    const slot = args[param.id]!;
    const stated = [inst.argumentFacts[param.id] ?? NO_FACTS, param.facts];
    const holds = (facts: Facts): boolean =>
      !facts.byval && (!restrictsValue(facts) || checkFacts(out, slot, param.type, facts));
    if (!stated.every(holds)) return false;
    const added = stated.some(forbidsWrites) ? READ_ONLY : 0;
    const barred = stated.some(({ noundef }) => noundef) ? -1 : 0;
    for (let at = 0; at < out.wordsOf(param.type); at += SLOT_WORDS) copies.push([slot + at, added, barred]);
  }
  const tail = 1 + 3 * copies.length;
  out.emit(Opcode.call, out.slotOf(inst), 0, 0, out.code.symbols.get(callee.name), tail);
  out.code.append(next ?? out.code.length + tail);
  for (const copy of copies) out.code.append(...copy);
  return true;
}

function selectIndirectCall(out: Emitter, inst: Instruction): true {
  // The frame cannot grow later, so any constants get their slots now.
  const args = argumentSlots(out, inst);
  const reopen = out.reopener();
  const stubs = new Map<IrFunction, number>();
  const stubFor = (callee: IrFunction): number => {
    let stub = stubs.get(callee);
    if (stub === undefined) {
      stub = reopen(({ next }) => callee.hasBody && selectDirectCall(out, inst, callee, args, next));
      stubs.set(callee, stub);
    }
    return stub;
  };
  out.plan({ kind: "indirectCall", pointer: out.slotOf(inst.operand(0)), stubFor });
  return out.emit(Opcode.indirectCall, 0, 0);
}

function planMath(out: Emitter, inst: Instruction, callee: IrFunction): boolean {
  const { name } = callee;
  const run = callee.effect === "pure" ? out.code.hostFunction(callee) : undefined;
  if (!run || !isFastFloat(inst.type) || inst.operands.slice(1).some(({ type }) => type !== inst.type)) return false;
  const stated = [...inst.argumentFacts, ...callee.params.map(({ facts }) => facts), callee.returnFacts];
  if (!stated.every(allowsAllFinite)) return false;
  const [format, mustBeFinite] = [formatOf(inst.type), stated.some(restrictsValue)];
  const args = argumentSlots(out, inst);
  return out.plan({ kind: "math", name, run, args, result: out.slotOf(inst), format, mustBeFinite });
}

export function selectReturn(out: Emitter, inst: Instruction): boolean {
  const [value] = inst.operands;
  if (!value) return out.emit(Opcode.return, 0, 0);
  const slot = out.slotOf(value);
  if (!checkFacts(out, slot, value.type, inst.block.fn.returnFacts)) return false;
  return out.emit(Opcode.return, 0, slot, slot, out.wordsOf(value.type));
}
