// The operations that move lanes or reinterpret them.
import { type Instruction, isConstant, laneCount, laneType, tabulate, uniformInt, type Value } from "@phiddle/ir";
import type { MachineNode } from "../../machine/graph.ts";
import type { LegaliseContext } from "../context.ts";
import { Integers } from "../scalar/integers.ts";
import { fromBits, fromLanes, maskLane, toBits, type ValueParts } from "./lanes.ts";
import { load, spill, store } from "../memory.ts";
import { gatherLanes, type LaneSource, replaceLane, splat } from "./pieces.ts";
import { selectParts } from "../scalar/pointers.ts";
import { isMask, shapeOf, type SimdShape } from "../shapes.ts";
import { toI32 } from "../scalar/words.ts";

const isPlain = (value: Value): boolean => shapeOf(value.type) !== undefined && !isMask(value.type);

/** A constant index as a number. One that is out of range gives poison, so lane 0 serves. */
function constantLane(vector: Value, index: Value): number | undefined {
  if (!isConstant(index)) return undefined;
  return index.kind === "int" && index.value < laneCount(vector.type) ? Number(index.value) : 0;
}

/** Spills a vector, and finds one lane there. */
function spillToIndex(
  context: LegaliseContext,
  vector: Value,
  index: Value,
): { slot: MachineNode; address: MachineNode } {
  const { code, layout } = context;
  const last = new Integers(code, 32).number(laneCount(vector.type) - 1);
  const [lane] = new Integers(code, 32).apply("umin", [toI32(code, context.word(index))], last);
  const slot = spill(context, vector.type, context.parts(vector));
  return {
    slot,
    address: code.binary("add", slot, code.binary("mul", lane!, layout.storeSize(laneType(vector.type)))),
  };
}

function ifLaneIs(
  context: LegaliseContext,
  index: Value,
  lane: number,
  then: ValueParts,
  otherwise: ValueParts,
): ValueParts {
  const { code } = context;
  return selectParts(code, code.binary("eq", toI32(code, context.word(index)), lane), then, otherwise);
}

export function extractElement(context: LegaliseContext, inst: Instruction): ValueParts {
  const [vector, index] = [inst.operand(0), inst.operand(1)];
  const known = constantLane(vector, index);
  if (known !== undefined) return context.lane(vector, known);
  if (isPlain(vector)) return load(context, inst.type, spillToIndex(context, vector, index).address);
  const lanes = tabulate(laneCount(vector.type), (lane) => context.lane(vector, lane));
  return lanes.reduce((others, parts, lane) => ifLaneIs(context, index, lane, parts, others));
}

export function insertElement(context: LegaliseContext, inst: Instruction): ValueParts {
  const { code } = context;
  const [vector, index] = [inst.operand(0), inst.operand(2)];
  const scalar = context.parts(inst.operand(1));
  const known = constantLane(vector, index);
  if (known === undefined && isPlain(vector)) {
    const { slot, address } = spillToIndex(context, vector, index);
    store(context, laneType(inst.type), scalar, address);
    return load(context, inst.type, slot);
  }
  if (known === undefined) {
    const lanes = tabulate(laneCount(inst.type), (lane) =>
      ifLaneIs(context, index, lane, scalar, context.lane(vector, lane)),
    );
    return fromLanes(code, inst.type, lanes);
  }
  const shape = context.shape(vector);
  const parts = context.parts(vector, shape);
  if (!shape) return parts.toSpliced(known * scalar.length, scalar.length, ...scalar);
  const word = isMask(inst.type) ? maskLane(code, shape.laneBytes, scalar[0]!) : scalar[0]!;
  const at = Math.floor(known / shape.perPiece);
  // Into poison, a splat is as cheap as any, and a shuffle that spreads the lane then has nothing left to do.
  const isBlank = vector.kind === "poison" || vector.kind === "undef";
  const piece = isBlank ? splat(code, shape, word) : replaceLane(code, shape, parts[at]!, known % shape.perPiece, word);
  return context.shaped(inst, shape, parts.with(at, piece));
}

/** The shape of the first operand that is not a constant, as a constant mask can have any. */
export function commonShape(context: LegaliseContext, operands: readonly Value[]): SimdShape | undefined {
  return context.shape(operands.find((operand) => !isConstant(operand)) ?? operands[0]!);
}

/** Where each lane of a `shufflevector` comes from. */
export function laneSourcesOf(context: LegaliseContext, inst: Instruction, shape: SimdShape): LaneSource[] {
  const length = laneCount(inst.operand(0).type);
  const inputs = inst.operands.map((operand) =>
    operand.kind === "poison" ? undefined : context.parts(operand, shape),
  );
  return inst.indices.map((index) => {
    const piece = inputs[Math.floor(index / length)]?.[Math.floor((index % length) / shape.perPiece)];
    return piece && { piece, lane: (index % length) % shape.perPiece };
  });
}

export function shuffleVector(context: LegaliseContext, inst: Instruction): ValueParts {
  const length = laneCount(inst.operand(0).type);
  const shape = commonShape(context, inst.operands);
  if (!shape) {
    return inst.indices.flatMap((index) =>
      context.lane(inst.operand(index < length ? 0 : 1), Math.max(index, 0) % length),
    );
  }
  const { perPiece } = shape;
  const sources = laneSourcesOf(context, inst, shape);
  const made = new Map<string, MachineNode>();
  const pieces = tabulate(Math.ceil(sources.length / perPiece), (at) => {
    const [start, end] = [at * perPiece, (at + 1) * perPiece];
    const key = inst.indices.slice(start, end).join();
    if (!made.has(key)) made.set(key, gatherLanes(context.code, shape, sources.slice(start, end)));
    return made.get(key)!;
  });
  return context.shaped(inst, shape, pieces);
}

export function bitcast(context: LegaliseContext, inst: Instruction): ValueParts {
  const { code, layout } = context;
  const source = inst.operand(0);
  if (source.type === inst.type || (isPlain(source) && isPlain(inst))) return context.parts(source);
  const shape = context.shape(source);
  return fromBits(code, layout, inst.type, toBits(code, layout, source.type, context.parts(source, shape), shape));
}

/** A comparison of a mask's bits with none or all of them. */
export function testMask(context: LegaliseContext, inst: Instruction): MachineNode | undefined {
  const [bits, other] = [inst.operand(0), uniformInt(inst.operand(1))];
  if (bits.kind !== "instruction" || bits.op !== "bitcast" || bits.type.kind !== "int") return undefined;
  const mask = bits.operand(0);
  const shape = context.shape(mask);
  if (!shape || !isMask(mask.type) || laneCount(mask.type) % shape.perPiece !== 0) return undefined;
  if ((other !== 0n && other !== -1n) || (inst.predicate !== "eq" && inst.predicate !== "ne")) return undefined;
  const { code } = context;
  const merged = context.parts(mask, shape).reduce((a, b) => code.binary(other === 0n ? "or" : "and", a, b));
  const test = code.op(other === 0n ? "v128.any_true" : `${shape.prefix}.all_true`, merged);
  return (other === 0n) === (inst.predicate === "ne") ? test : code.op("i32.eqz", test);
}
