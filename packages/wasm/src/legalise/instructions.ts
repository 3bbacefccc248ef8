// Each instruction but phis and terminators, handed to the file that knows its kind.
import { isConstant, isMarkerOp, laneCount, tabulate, type Instruction } from "@phiddle/ir";
import type { Node } from "../machine/graph.ts";
import { STACK_POINTER } from "../symbols.ts";
import { addressInLane } from "./addresses.ts";
import { extractValue, insertValue } from "./aggregates.ts";
import { call, startVarargs } from "./calls.ts";
import { check } from "./checks.ts";
import type { Context } from "./context.ts";
import { fromLanes, type Parts } from "./lanes.ts";
import { copyBytes, copyToFrame, fillBytes, load, store } from "./memory.ts";
import { selectParts } from "./pointers.ts";
import { laneOperation } from "./scalars.ts";
import { livesInMemory } from "./shapes.ts";
import { simdOperation } from "./simd.ts";
import { bitcast, extractElement, insertElement, shuffleVector, testMask } from "./vectors.ts";

function laneWise(context: Context, inst: Instruction): Parts {
  const { code } = context;
  const inLane = (lane: number): Parts => {
    const args = inst.operands.map((operand) => context.lane(operand, lane));
    return laneOperation(context, inst, args);
  };
  if (inst.type.kind !== "vector") return inLane(0);
  return simdOperation(context, inst) ?? fromLanes(code, inst.type, tabulate(inst.type.length, inLane));
}

function alloca(context: Context, inst: Instruction): Node {
  const count = context.word(inst.operand(0));
  const size = context.layout.allocSize(inst.elementType);
  const isStatic = isConstant(inst.operand(0)) && inst.block === inst.block.fn.entry;
  if (isStatic) return context.frame.reserve(size * Number(count.bits), inst.align);
  return context.frame.grow(count, size, inst.align, inst.origin);
}

/** A value that passes another on whole. A large aggregate takes a copy, as the other may be defined anew. */
function passOn(context: Context, inst: Instruction, parts: Parts): Parts {
  return livesInMemory(inst.type) ? [copyToFrame(context, inst.type, parts[0]!)] : parts;
}

/** Gives its parts, or nothing if it has no value. */
export function legaliseInstruction(context: Context, inst: Instruction): Parts | void {
  const { code } = context;
  const parts = (index: number): Parts => context.parts(inst.operand(index));
  const word = (index: number): Node => context.word(inst.operand(index));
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
