// Calls, from both sides.
import { DataLayout, I64, layOutVarargs, PTR, vaListOf } from "@phiddle/ir";
import type { FunctionType, Instruction, IrFunction, Type, Value } from "@phiddle/ir";
import { directType, returnsByPointer, signatureOf } from "../abi.ts";
import { constant, i32 } from "../machine/code.ts";
import type { MachineNode } from "../machine/graph.ts";
import type { ValueType } from "../machine/opcodes.ts";
import { isHostFunction, SITE, SLOT_SHIFT, unknownCallee } from "../symbols.ts";
import type { LegaliseContext } from "./context.ts";
import { Integers } from "./scalar/integers.ts";
import { fromBits, toBits, type ValueParts } from "./vector/lanes.ts";
import { copyBytes, copyToFrame, load, spill, store } from "./memory.ts";
import { nativeCall } from "./vector/natives.ts";
import { pointerFromBits, pointerToI64 } from "./scalar/pointers.ts";
import { partTypes } from "./shapes.ts";
import { clean } from "./scalar/words.ts";

/** The host reads each variadic argument from 8 bytes, whatever the target. */
const HOST_LAYOUT = new DataLayout();

/** A parameter or a result as it arrives. The sender may have left garbage in the high bits of a narrow integer. */
function received(context: LegaliseContext, type: Type, node: MachineNode): ValueParts {
  if (!directType(type)) return load(context, type, node);
  const { code, layout } = context;
  return [type.kind === "ptr" ? pointerFromBits(code, [node]) : clean(code, node, layout.bitSize(type))];
}

export function receiveParams(context: LegaliseContext, fn: IrFunction): void {
  const skipped = returnsByPointer(fn.type) ? 1 : 0;
  // A parameter of a type that cannot run has lost its users, and could not be loaded.
  for (const param of fn.params.filter(({ users }) => users.length > 0)) {
    const node = context.params[skipped + param.id]!;
    const { byval, align } = param.attrs;
    const parts = received(context, param.type, node);
    context.define(param, byval ? [copyToFrame(context, byval, parts[0]!, align)] : parts);
  }
}

/** Old C may call a function with other types than it has. The bits then go along, as they would in registers. */
function coerce(context: LegaliseContext, from: Type | undefined, to: Type, parts: ValueParts): ValueParts {
  if (from === to) return parts;
  const { code, layout } = context;
  if (!from || !directType(from) || !directType(to)) return partTypes(to).map((type) => constant(type, 0));
  const source = new Integers(code, layout.bitSize(from));
  const bits = source.resize(toBits(code, layout, from, parts), layout.bitSize(to), true);
  return fromBits(code, layout, to, bits);
}

/** Only a pointer that is passed as all its 64 bits changes type on the way. */
const passAs = ({ code }: LegaliseContext, type: ValueType | undefined, node: MachineNode): MachineNode =>
  node.type === type ? node : pointerToI64(code, node);

function passArgument(context: LegaliseContext, type: Type, value: Value | undefined): MachineNode {
  const parts = coerce(context, value?.type, type, value ? context.parts(value) : []);
  return directType(type) ? parts[0]! : spill(context, type, parts);
}

function passVarargs(context: LegaliseContext, call: Instruction, fixedCount: number, layout: DataLayout): MachineNode {
  const { code } = context;
  const extras = call.operands.slice(1 + fixedCount);
  const types = extras.map(({ type }) => type);
  const area = layOutVarargs(layout, types, call.argAttrs.slice(fixedCount));
  const address = context.frame.reserve(area.size, area.align);
  extras.forEach((value, index) => {
    const { offset, copiedBytes } = area.places[index]!;
    if (copiedBytes !== undefined) {
      return copyBytes(code, code.binary("add", address, offset), context.word(value), i32(copiedBytes));
    }
    const type = value.type.kind === "int" && value.type.bits < 64 && layout.pointerSize === 8 ? I64 : value.type;
    store(context, type, coerce(context, value.type, type, context.parts(value)), address, offset);
  });
  return address;
}

/** Where the target's layout is not the host's, a call through a pointer picks its area as it runs. */
function varargsForCallee(context: LegaliseContext, inst: Instruction, fixedCount: number): MachineNode {
  const { code, layout, symbols } = context;
  if (inst.callee) return passVarargs(context, inst, fixedCount, isHostFunction(inst.callee) ? HOST_LAYOUT : layout);
  const ownArea = passVarargs(context, inst, fixedCount, layout);
  if (symbols.variadicHosts.length === 0) return ownArea;
  const isHost = symbols.variadicHosts
    .map(({ name }) => code.binary("eq", context.word(inst.operand(0)), symbols.addressOf(name)))
    .reduce((a, b) => code.binary("or", a, b));
  return code.select(isHost, passVarargs(context, inst, fixedCount, HOST_LAYOUT), ownArea);
}

export function call(context: LegaliseContext, inst: Instruction): ValueParts {
  const { code, symbols } = context;
  const { callee } = inst;
  const native = nativeCall(context, inst);
  if (native) return native;

  const type = callee?.type ?? (inst.elementType as FunctionType);
  const signature = callee ? symbols.signature(callee) : signatureOf(type, symbols.hasLongPointers);
  const result = returnsByPointer(type) ? context.frame.reserve(context.layout.allocSize(type.returns)) : undefined;
  const args = type.params.map((param, index) => passArgument(context, param, inst.operands[index + 1]));
  if (result) args.unshift(result);
  if (type.variadic) args.push(varargsForCallee(context, inst, type.params.length));
  if (callee && !callee.hasBody && !isHostFunction(callee)) {
    code.stopIf(i32(1), symbols.site(unknownCallee(callee, inst.origin)));
  }
  if (!callee?.hasBody && inst.origin) code.setGlobal(SITE, i32(symbols.site({ origin: inst.origin })));

  const passed = args.map((arg, index) => passAs(context, signature.params[index], arg));
  if (callee) symbols.functions.add(callee);
  else passed.push(code.binary("shr_u", context.word(inst.operand(0)), SLOT_SHIFT));
  const node = code.effect(callee ? "call" : "call_indirect", signature.result, passed, callee?.name);
  node.signature = signature;
  if (type.returns.kind === "void") return coerce(context, undefined, inst.type, []);
  return coerce(context, type.returns, inst.type, received(context, type.returns, result ?? node));
}

/** What `return` takes. */
export function passResult(context: LegaliseContext, value: Value): MachineNode | undefined {
  if (directType(value.type)) return passAs(context, context.signature.result, context.word(value));
  store(context, value.type, context.parts(value), context.params[0]!);
  return undefined;
}

export function startVarargs(context: LegaliseContext, list: MachineNode): void {
  const { cursorAt, counters } = vaListOf(context.layout);
  store(context, PTR, [context.params.at(-1) ?? i32(0)], list, cursorAt);
  for (const { at, value } of counters) context.code.access("i32.store", list, at, i32(value));
}
