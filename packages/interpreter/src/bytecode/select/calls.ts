// Fast operations for calls and returns.
import { type Attributes, formatOf, type Instruction, type IrFunction, NO_ATTRS } from "@phiddle/ir";
import { type Contract, contractOf, isPlain } from "../../contracts/contracts.ts";
import { matchesConvention, matchesSignature, restrictsValue } from "../../contracts/flags.ts";
import { SLOT_WORDS } from "../../values/shapes.ts";
import type { BytecodeEmitter } from "../emitter.ts";
import { Opcode } from "../opcodes.ts";
import { allowsAllFinite, checkAttributes, isFastFloat } from "./guards.ts";

export function selectCall(out: BytecodeEmitter, inst: Instruction): boolean {
  const { callee } = inst;
  if (!inst.operands.every(({ type }) => out.isSmall(type))) return false;
  if (!callee) return selectIndirectCall(out, inst);
  return callee.hasBody ? selectDirectCall(out, inst, callee, argumentSlots(out, inst)) : planMath(out, inst, callee);
}

const argumentSlots = (out: BytecodeEmitter, call: Instruction): number[] =>
  call.operands.slice(1).map((arg) => out.slotOf(arg));

/** Emits guards that bail out if the call turns out to need a monitor. Returns false if it always does. */
function checkContract(out: BytecodeEmitter, contract: Contract, args: readonly number[]): boolean {
  const isPointer = (index: number): boolean => contract.callee.params[index]!.type.kind === "ptr";
  if (!isPlain(contract)) return false;
  for (const { param, aliases } of contract.params) {
    const slot = args[param.id]!;
    if (![param.id, ...aliases!.args].every(isPointer) || aliases!.args.some((index) => args[index] === slot))
      return false;
    if (aliases!.inMemory) out.check(Opcode.unshared, slot);
    for (const index of aliases!.args) out.emit(Opcode.unshared, out.sink, slot, args[index]);
  }
  return true;
}

/** It returns to `next`, by default just after itself. */
function selectDirectCall(
  out: BytecodeEmitter,
  inst: Instruction,
  callee: IrFunction,
  args: readonly number[],
  next?: number,
): boolean {
  if (callee.type.variadic || !matchesSignature(inst, callee) || !matchesConvention(inst, callee)) return false;
  if (inst.attrs.callees?.includes(callee.name) === false || !checkContract(out, contractOf(callee, inst), args))
    return false;
  const copies: number[][] = [];
  for (const param of callee.params) {
    const slot = args[param.id]!;
    const stated = [inst.argAttrs[param.id] ?? NO_ATTRS, param.attrs];
    const holds = (attrs: Attributes): boolean =>
      !attrs.byval && (!restrictsValue(attrs) || checkAttributes(out, slot, param.type, attrs));
    if (!stated.every(holds)) return false;
    const barred = stated.some(({ noundef }) => noundef) ? -1 : 0;
    for (let at = 0; at < out.wordsOf(param.type); at += SLOT_WORDS) copies.push([slot + at, barred]);
  }
  const tail = 1 + 2 * copies.length;
  out.emit(Opcode.call, out.slotOf(inst), 0, 0, out.code.symbols.get(callee.name), tail);
  out.code.append(next ?? out.code.length + tail);
  for (const copy of copies) out.code.append(...copy);
  return true;
}

function selectIndirectCall(out: BytecodeEmitter, inst: Instruction): true {
  // The frame cannot grow later, so any constants get their slots now.
  const args = argumentSlots(out, inst);
  const reopen = out.reopener();
  const thunks = new Map<IrFunction, number>();
  const thunkFor = (callee: IrFunction): number => {
    let thunk = thunks.get(callee);
    if (thunk === undefined) {
      thunk = reopen(({ next }) => callee.hasBody && selectDirectCall(out, inst, callee, args, next));
      thunks.set(callee, thunk);
    }
    return thunk;
  };
  out.plan({ kind: "indirectCall", pointer: out.slotOf(inst.operand(0)), thunkFor });
  return out.emit(Opcode.indirectCall, 0, 0);
}

function planMath(out: BytecodeEmitter, inst: Instruction, callee: IrFunction): boolean {
  const { name } = callee;
  const run = callee.effect === "pure" ? out.code.hostFunction(callee) : undefined;
  if (!run || !isFastFloat(inst.type) || inst.operands.slice(1).some(({ type }) => type !== inst.type)) return false;
  const stated = [...inst.argAttrs, ...callee.params.map(({ attrs }) => attrs), callee.returnAttrs];
  if (!stated.every(allowsAllFinite)) return false;
  const [format, mustBeFinite] = [formatOf(inst.type), stated.some(restrictsValue)];
  const args = argumentSlots(out, inst);
  return out.plan({ kind: "math", name, run, args, result: out.slotOf(inst), format, mustBeFinite });
}

export function selectReturn(out: BytecodeEmitter, inst: Instruction): boolean {
  const [value] = inst.operands;
  if (!value) return out.emit(Opcode.return, 0, 0);
  const slot = out.slotOf(value);
  if (!checkAttributes(out, slot, value.type, inst.block.fn.returnAttrs)) return false;
  return out.emit(Opcode.return, 0, slot, slot, out.wordsOf(value.type));
}
