// Calls and returns of every kind: indirect, variadic, by value, and to the host.
import {
  type Attributes,
  Fault,
  type Instruction,
  type IrFunction,
  layOutVarargs,
  NO_ATTRS,
  PTR,
  typeText,
} from "@phiddle/ir";
import { callbackOf, callbackStubOf, LIMITS, type Pointer, stubsOf, unknownCalleeText } from "@phiddle/runtime";
import type { BytecodeSite } from "../bytecode/code.ts";
import { compile } from "../bytecode/compile.ts";
import { SITE_SHIFT } from "../bytecode/opcodes.ts";
import { FRAME_CALL_SITE, FRAME_END, FRAME_RESULT, FRAME_RETURN_PC, FRAME_WORDS } from "../call-stack.ts";
import { type ArgumentLanes, openMonitors } from "../contracts/calls.ts";
import { attrsOf, contractOf } from "../contracts/contracts.ts";
import { matchesConvention, matchesSignature } from "../contracts/flags.ts";
import { addressText, memoryFault, placeText } from "../memory/faults.ts";
import { laneOf, pointerOf, startOf } from "../memory/memory.ts";
import { grown } from "../slabs.ts";
import type { State } from "../state.ts";
import { definedLane, type Lane, worstTaint } from "../values/lanes.ts";
import { PROVENANCE } from "../values/registers.ts";
import { copy, definedBits, store } from "./accesses.ts";
import { applyAttributes, checkLive } from "./attributes.ts";
import { report } from "./buffer-accesses.ts";
import { callHost, taintedResult } from "./host.ts";
import { allocateOnStack, unwindStack } from "./stack.ts";
import { StubCall } from "./stubs/call.ts";

/** The functions are placed one after another, so their ids count up from the first's. */
export function functionAt({ code, memory, registers }: State, pointer: Pointer): IrFunction | undefined {
  const target = memory.allocationOf(pointer);
  if (target?.kind !== "function" || target.start !== pointer.address) return undefined;
  return code.functions[target.id - registers.words[PROVENANCE]!];
}

function calleeOf(state: State, inst: Instruction): IrFunction {
  const lane = state.readScalar(inst.operand(0));
  if (definedBits(lane, "the function that is called is") === 0n) throw memoryFault("call through a null pointer");
  const pointer = pointerOf(lane);
  const callee = functionAt(state, pointer);
  if (callee) return callee;
  const target = state.memory.allocationOf(pointer);
  const buffer = target && state.invocation.buffers[state.buffers.indexOf(target)];
  if (buffer?.role === "function" && pointer.address === target!.start) return callbackOf(inst);
  if (state.onAccess) report(state, pointer, { kind: "call", size: 0 });
  const place = target ? placeText(target, pointer.address) : `at ${addressText(lane.bits)}`;
  throw memoryFault(`call through a pointer that is not to a function: it points ${place}`, target);
}

export function call(state: State, site: BytecodeSite): void {
  const { inst } = site;
  const callee = inst.callee ?? calleeOf(state, inst);
  const args = inst.operands.slice(1).map((operand, index) => {
    const subject = (): string => `argument ${index + 1} of '@${callee.name}'`;
    const held = applyAttributes(state, state.read(operand), operand.type, inst.argAttrs[index] ?? NO_ATTRS, subject);
    return applyAttributes(state, held, operand.type, callee.params[index]?.attrs ?? NO_ATTRS, subject);
  });
  if (inst.attrs.callees?.includes(callee.name) === false) {
    throw new Fault("ub", `'@${callee.name}' is called, but is not among the call's '!callees'`);
  }
  if (callee.hasBody) {
    checkCallable(inst, callee);
    return enter(state, callee, args, site);
  }
  const result = callDeclaration(state, inst, callee, openMonitors(state, contractOf(callee, inst), args));
  state.write(inst, state.monitors.leave(state.depth + 1, result));
  state.pc = site.next;
}

function checkCallable(inst: Instruction, callee: IrFunction): void {
  const mismatch = (what: string, actual: string, called: string): Fault => {
    const notes = [{ message: `it is ${callee.hasBody ? "defined" : "declared"} here`, origin: callee.origin }];
    return new Fault(
      "ub",
      `wrong ${what}: '@${callee.name}' is ${actual}, but is called as ${called}`,
      undefined,
      notes,
    );
  };
  if (!matchesSignature(inst, callee)) throw mismatch("signature", typeText(callee.type), typeText(inst.elementType));
  if (!callee.hasBody || matchesConvention(inst, callee)) return;
  throw mismatch("calling convention", callee.returnAttrs.convention ?? "ccc", inst.attrs.convention ?? "ccc");
}

/** `undefined` unless the inputs give results for the callee. */
function stubCallOf(state: State, inst: Instruction, callee: IrFunction, args: ArgumentLanes): StubCall | undefined {
  const { module } = state.code;
  const isPassed = callee.module !== module;
  const stub = isPassed ? callbackStubOf(module) : stubsOf(module).get(callee.name);
  const results = isPassed
    ? state.memory.allocationOf(pointerOf(state.readScalar(inst.operand(0))))
    : state.buffers[state.invocation.globals.get(callee.name) ?? -1];
  if (!stub || !results) return undefined;
  checkCallable(inst, callee);
  return new StubCall(state, stub, callee, results, inst, args);
}

function callDeclaration(state: State, inst: Instruction, callee: IrFunction, args: ArgumentLanes): readonly Lane[] {
  const run = state.code.hostFunction(callee);
  const stubCall = stubCallOf(state, inst, callee, args);
  const held = (result: readonly Lane[]): readonly Lane[] =>
    applyAttributes(state, result, inst.type, callee.returnAttrs, () => `the result of '@${callee.name}'`);
  if (stubCall) return held(stubCall.run());
  if (!run) throw new Fault("unsupported", unknownCalleeText(callee.name));
  // A pure host function stands for an instruction or an intrinsic, so it propagates poison and undef as they do.
  const taint = callee.effect === "pure" ? worstTaint(args.flat()) : undefined;
  if (taint) return [taintedResult(state, inst, taint)];
  return held(callHost(state, callee.name, run, inst, args));
}

/** Pushes a frame. The arguments have been checked against their attributes. The outermost call has no `caller`. */
export function enter(state: State, fn: IrFunction, args: ArgumentLanes, caller?: BytecodeSite): void {
  const { code, registers } = state;
  const depth = state.depth + 1;
  if (depth > LIMITS.callDepth) throw new Fault("limit", `the calls went more than ${LIMITS.callDepth} deep`);
  const { slots, varargSlot } = compile(code, fn);
  const symbol = code.symbols.get(fn.name)!;
  const start = state.frameStart(depth);
  const end = start + code.frameSizes[symbol]!;
  registers.reserve(end);
  const copied = args.map((lanes, index) => {
    const param = fn.params[index];
    const isCopied = param && (param.attrs.byval ?? caller?.inst.argAttrs[index]?.byval);
    return isCopied ? [copyArgument(state, lanes[0]!, attrsOf(param, caller?.inst), param.name)] : lanes;
  });
  if (fn.type.variadic) {
    registers.write(start + varargSlot, code.shapes.of(PTR), [passVarargs(state, fn, args, caller?.inst)]);
  }
  const passed = openMonitors(state, contractOf(fn, caller?.inst), copied);
  for (const { id, type } of fn.params) registers.write(start + slots[id]!, code.shapes.of(type), passed[id]!);

  const row = depth * FRAME_WORDS;
  if (row >= state.frames.length) {
    state.frames = grown(Int32Array, state.frames, Math.min(2 * depth, LIMITS.callDepth + 1) * FRAME_WORDS);
  }
  state.frames[row + FRAME_END] = end;
  if (caller) {
    state.frames[row + FRAME_RETURN_PC] = caller.next;
    state.frames[row + FRAME_RESULT] = state.frameStart() + caller.owner.slots[caller.inst.id]!;
    state.frames[row + FRAME_CALL_SITE] = code.words[state.pc]! >>> SITE_SHIFT;
  }
  state.depth = depth;
  state.pc = code.entries[symbol]!;
}

/** Makes the callee's copy of a `byval` argument. */
function copyArgument(state: State, pointer: Lane, { byval, align }: Attributes, name = ""): Lane {
  const { layout } = state.code.module;
  const size = layout.allocSize(byval!);
  const own = laneOf(startOf(allocateOnStack(state, name, size, align ?? layout.alignOf(byval!), state.depth + 1)));
  copy(state, own, pointer, size);
  return own;
}

function passVarargs(state: State, fn: IrFunction, args: ArgumentLanes, inst: Instruction | undefined): Lane {
  const fixed = fn.params.length;
  const types = inst?.operands.slice(1 + fixed).map((operand) => operand.type) ?? [];
  const attrs = inst?.argAttrs.slice(fixed) ?? [];
  const { places, size, align } = layOutVarargs(state.code.module.layout, types, attrs);
  const area = allocateOnStack(state, "", size, align, state.depth + 1);
  places.forEach(({ offset, copiedBytes }, index) => {
    const to = definedLane(BigInt(area.start + offset), area.id);
    const lanes = args[fixed + index]!;
    if (copiedBytes !== undefined) copy(state, to, lanes[0]!, copiedBytes);
    else store(state, to, types[index]!, lanes);
  });
  return laneOf(startOf(area));
}

export function leave(state: State, inst: Instruction): void {
  const { fn } = inst.block;
  const [value] = inst.operands;
  const held = value
    ? applyAttributes(state, state.read(value), value.type, fn.returnAttrs, () => `the result of '@${fn.name}'`)
    : [];
  const lanes = state.monitors.leave(state.depth, held);
  unwindStack(state);
  if (fn.returnAttrs.dereferenceable) checkLive(state, lanes[0]!, `the result of '@${fn.name}'`);
  const row = state.depth-- * FRAME_WORDS;
  state.lowestDepth = Math.min(state.lowestDepth, state.depth);
  state.pc = state.frames[row + FRAME_RETURN_PC]!;
  if (state.depth === 0) state.returned = lanes;
  else state.registers.write(state.frames[row + FRAME_RESULT]!, state.code.shapes.of(fn.type.returns), lanes);
}
