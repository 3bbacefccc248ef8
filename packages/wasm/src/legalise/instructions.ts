// Each instruction but phis and terminators, handed to the file that knows its kind.
import { type Instruction, isConstant, isMarkerOp, laneBits, laneCount, tabulate } from "@phiddle/ir";
import { i32 } from "../machine/code.ts";
import { edgeTo, MachineBlock, type MachineNode } from "../machine/graph.ts";
import { SITE, STACK_POINTER } from "../symbols.ts";
import { addressInLane } from "./addresses.ts";
import { extractValue, insertValue } from "./aggregates.ts";
import { call, startVarargs } from "./calls.ts";
import type { LegaliseContext } from "./context.ts";
import { fromLanes, type ValueParts } from "./vector/lanes.ts";
import { copyBytes, copyToFrame, fillBytes, load, store } from "./memory.ts";
import { selectParts } from "./scalar/pointers.ts";
import { laneOperation } from "./scalar/operations.ts";
import { livesInMemory } from "./shapes.ts";
import { simdOperation } from "./vector/simd.ts";
import { bitcast, extractElement, insertElement, shuffleVector, testMask } from "./vector/shuffles.ts";

/** A front end's check. One that fails leaves the numbers for its message in static memory, and stops. */
function check(context: LegaliseContext, { operands: [condition, ...values], text, origin }: Instruction): void {
  const { code, symbols, layout } = context;
  const [passed, failed] = [new MachineBlock(), new MachineBlock()];
  code.block.exit = { kind: "branch", operand: context.word(condition!), edges: [edgeTo(passed), edgeTo(failed)] };
  const parts = values.map((value) => context.parts(value));
  code.block = failed;
  const quoted = values.map(({ type }, index) => {
    const address = symbols.reserve(layout.storeSize(type));
    store(context, type, parts[index]!, i32(address));
    return { address, bits: laneBits(type) };
  });
  code.setGlobal(SITE, i32(symbols.site({ status: "ub", message: text, origin, quoted })));
  code.block = passed;
}

function laneWise(context: LegaliseContext, inst: Instruction): ValueParts {
  const { code } = context;
  const inLane = (lane: number): ValueParts => {
    const args = inst.operands.map((operand) => context.lane(operand, lane));
    return laneOperation(context, inst, args);
  };
  if (inst.type.kind !== "vector") return inLane(0);
  return simdOperation(context, inst) ?? fromLanes(code, inst.type, tabulate(inst.type.length, inLane));
}

function alloca(context: LegaliseContext, inst: Instruction): MachineNode {
  const count = context.word(inst.operand(0));
  const size = context.layout.allocSize(inst.elementType);
  const isStatic = isConstant(inst.operand(0)) && inst.block === inst.block.fn.entry;
  if (isStatic) return context.frame.reserve(size * Number(count.bits), inst.align);
  return context.frame.grow(count, size, inst.align, inst.origin);
}

/**
 * For a result that is an operand unchanged. A large aggregate is copied, as the operand's bytes may be overwritten
 * later.
 */
function passOn(context: LegaliseContext, inst: Instruction, parts: ValueParts): ValueParts {
  return livesInMemory(inst.type) ? [copyToFrame(context, inst.type, parts[0]!)] : parts;
}

/** Returns its parts, or nothing if it has no value. */
export function legaliseInstruction(context: LegaliseContext, inst: Instruction): ValueParts | void {
  const { code } = context;
  const parts = (index: number): ValueParts => context.parts(inst.operand(index));
  const word = (index: number): MachineNode => context.word(inst.operand(index));
  if (isMarkerOp(inst.op)) return;
  switch (inst.op) {
    case "lifetime.start":
    case "lifetime.end":
      return;
    case "assume":
      return inst.text ? check(context, inst) : undefined;
    case "freeze":
      return passOn(context, inst, parts(0));
    case "select":
      if (inst.operand(0).type.kind === "vector") return laneWise(context, inst);
      return passOn(context, inst, selectParts(code, word(0), parts(1), parts(2)));
    case "icmp": {
      const test = testMask(context, inst);
      return test ? [test] : laneWise(context, inst);
    }
    case "bitcast":
      return bitcast(context, inst);
    case "extractelement":
      return extractElement(context, inst);
    case "insertelement":
      return insertElement(context, inst);
    case "shufflevector":
      return shuffleVector(context, inst);
    case "extractvalue":
      return extractValue(context, inst);
    case "insertvalue":
      return insertValue(context, inst);
    case "getelementptr":
      return tabulate(laneCount(inst.type), (lane) => addressInLane(context, inst, lane));
    case "alloca":
      return [alloca(context, inst)];
    case "load":
      return load(context, inst.type, word(0));
    case "store":
      return store(context, inst.operand(0).type, parts(0), word(1));
    case "memcpy":
    case "memmove":
      return copyBytes(code, word(0), word(1), word(2));
    case "memset":
      return fillBytes(code, word(0), word(1), word(2));
    case "stacksave":
      return [code.getGlobal(STACK_POINTER)];
    case "stackrestore":
      return code.setGlobal(STACK_POINTER, word(0));
    case "va_start":
      return startVarargs(context, word(0));
    case "call":
      return call(context, inst);
    default:
      return laneWise(context, inst);
  }
}
