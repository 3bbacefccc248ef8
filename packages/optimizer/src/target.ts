// The target: what WebAssembly's SIMD has, and what its instructions cost once V8 has compiled them for a recent x86-64
// or AArch64 processor. Every pass that weighs one form of code against another asks here.
//
// A cost is a reciprocal throughput, and a latency is the wait for a result. The unit of both is the time that a simple
// scalar instruction takes in a busy loop, about a third of a cycle. They are rough, so a pass should want a clear gain.
import {
  BF16,
  F16,
  UNARY_ELEMENTARY_OPS,
  F32,
  F64,
  I1,
  I16,
  I32,
  I64,
  I8,
  type Instruction,
  laneBits,
  type Op,
  type Type,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { accessedSize, accessedType, isLoadOrStore } from "./analysis/accesses.ts";

export const VECTOR_BITS = 128;
/** How many vectors a loop may keep. V8 issues a block's loads before their uses, and spills past about 15. */
export const VECTOR_REGISTERS = 12;
/** In bytes. */
export const CACHE = { line: 64, level2: 512 * 1024 };

export const COST = {
  /** Of one vector. */
  shuffle: 1.5,
  /** Moving one lane between a vector and a scalar or memory. */
  laneMove: 2,
  /** Stepping a counter, testing it and branching back. */
  loop: 2,
  /** Fetching a line of the cache that is near, or next in a stream. */
  line: 4,
  /** The same for one that is neither. */
  distantLine: 16,
  /** A branch on data, which is mispredicted some of the time. */
  dataBranch: 8,
  /** A call that stays one. No vector keeps its register across it. */
  call: 30,
};

/** Ops whose SIMD form takes one shift count for all lanes. */
export const SHIFTS = new Set<Op>(["shl", "lshr", "ashr", "fshl", "fshr"]);

const LANE_TYPES = new Set<Type>([I8, I16, I32, I64, F16, BF16, F32, F64]);

/** Whether a scalar type can be a lane. `i1` cannot in a load or store, as a vector of it is bit-packed in memory. */
export const hasLanes = (type: Type, user: Instruction): boolean =>
  LANE_TYPES.has(type) || (type === I1 && !isLoadOrStore(user));

/** How many vectors hold that many lanes. */
export const vectorsFor = (lanes: number, bits: number): number => Math.ceil((lanes * bits) / VECTOR_BITS);

interface OpCost {
  readonly scalar: number;
  /** For each vector. Without it, the op runs lane by lane. */
  readonly vector?: number;
  /** The same for 64-bit integers, where that differs. */
  readonly long?: number | "lane by lane";
  readonly latency?: number;
}

const each = (ops: readonly Op[], cost: OpCost): [Op, OpCost][] => ops.map((op) => [op, cost]);

const DIVISIONS: readonly Op[] = ["udiv", "sdiv", "urem", "srem"];
const SIMPLE: OpCost = { scalar: 1, vector: 1 };
const SIMPLE_LATENCY = 3;

const OP_COSTS = new Map<Op, OpCost>([
  ...each(["phi", "freeze", "bitcast", "getelementptr"], { scalar: 0, vector: 0, latency: 0 }),
  ...each(["trunc", "zext", "sext"], { scalar: 0.5, vector: 1 }),
  ...each(["mul"], { scalar: 1.5, vector: 1.5, long: 5, latency: 9 }),
  ...each(DIVISIONS, { scalar: 12, latency: 40 }),
  ...each(["ctlz", "cttz"], { scalar: 1 }),
  ...each(["ctpop"], { scalar: 1, vector: 9, long: "lane by lane" }),
  ...each(["fshl", "fshr"], { scalar: 1, vector: 3 }),
  ...each(["smin", "smax", "umin", "umax", "abs"], { scalar: 2, vector: 1, long: 4 }),
  ...each(["sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"], { scalar: 4, vector: 2 }),
  ...each(["select"], { scalar: 2, vector: 2 }),
  ...each(["fadd", "fsub", "fmul"], { scalar: 1.5, vector: 1.5, latency: 10 }),
  ...each(["fdiv", "sqrt"], { scalar: 12, vector: 12, latency: 40 }),
  ...each(["minimum", "maximum", "minnum", "maxnum"], { scalar: 5, vector: 7, latency: 15 }),
  ...each(["sitofp", "uitofp"], { scalar: 2, vector: 2, long: "lane by lane", latency: 12 }),
  ...each(["fptosi", "fptoui"], { scalar: 4, vector: 5, long: "lane by lane", latency: 15 }),
  ...each(UNARY_ELEMENTARY_OPS, { scalar: 45, vector: 55, latency: 200 }),
  ...each(["hypot"], { scalar: 30, vector: 35, latency: 90 }),
  ...each(["pow", "atan2"], { scalar: 120, vector: 140, latency: 400 }),
  ...each(["load"], { scalar: 1.5, vector: 1.5, latency: 15 }),
  ...each(["store"], { scalar: 2, vector: 2 }),
  ...each(["call"], { scalar: COST.call, latency: COST.call }),
]);

/** The divisor of a division or remainder that becomes a product in lanes. */
export function constantDivisorOf(inst: Instruction): bigint | undefined {
  const divisor = DIVISIONS.includes(inst.op) ? uniformInt(inst.operand(1)) : undefined;
  return divisor !== undefined && divisor >= 2n && laneBits(inst.type) <= 32 ? divisor : undefined;
}

const DIVISION_BY_CONSTANT: OpCost = { scalar: 4, vector: 5, latency: 15 };

const costsOf = (inst: Instruction): OpCost =>
  constantDivisorOf(inst) ? DIVISION_BY_CONSTANT : (OP_COSTS.get(inst.op) ?? SIMPLE);

/** The instructions that stand for a call in lanes: those of its callee, if that is straight-line code on numbers. */
export function laneWiseBodyOf({ callee, effect }: Instruction): Instruction[] | undefined {
  if (effect !== "pure" || callee?.blocks.length !== 1 || callee.entry.terminator.op !== "ret") return undefined;
  const body = callee.entry.instructions().slice(0, -1);
  return body.every(isLaneWise) ? body : undefined;
}

/** Whether the instruction computes a number from numbers, so that it has a form in lanes. */
export function isLaneWise(inst: Instruction): boolean {
  const { op, effect, operands, type } = inst;
  if (effect !== "pure" && (effect !== "partial" || op === "call")) return false;
  const inputs = op === "call" ? operands.slice(1) : operands;
  return hasLanes(type, inst) && inputs.every((input) => hasLanes(input.type, inst));
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export function scalarCost(inst: Instruction): number {
  const body = inst.op === "call" ? laneWiseBodyOf(inst) : undefined;
  return body ? sum(body.map(scalarCost)) : costsOf(inst).scalar;
}

export const latencyOf = (inst: Instruction): number => costsOf(inst).latency ?? SIMPLE_LATENCY;

/**
 * The cost of an instruction on `lanes` lanes; for a load or store, if they are contiguous. A shift has a SIMD form only
 * if `isUniform` holds for its count.
 */
export function vectorCost(
  inst: Instruction,
  lanes: number,
  isUniform: (operand: Value) => boolean = (operand) => operand.kind !== "instruction",
): number {
  const body = inst.op === "call" ? laneWiseBodyOf(inst) : undefined;
  if (body) return sum(body.map((part) => vectorCost(part, lanes)));
  const types = isLoadOrStore(inst) ? [accessedType(inst)] : [inst, ...inst.operands].map(({ type }) => type);
  const { scalar, vector, long = vector } = costsOf(inst);
  const perVector = types.includes(I64) ? long : vector;
  if (typeof perVector !== "number" || (SHIFTS.has(inst.op) && !isUniform(inst.operands.at(-1)!))) {
    return lanes * (scalar + 2 * COST.laneMove);
  }
  const bitsOf = (type: Type): number => (type.kind === "int" || type.kind === "float" ? type.bits : 0);
  return perVector * vectorsFor(lanes, Math.max(8, ...types.map(bitsOf)));
}

/**
 * How the lanes of a load or store lie in memory:
 * - `uniform`: all at one address
 * - `contiguous` and `reversed`: side by side, upwards or downwards
 * - `dense`: a load whose lanes are so close that it pays to load whole vectors, and pick from them
 * - `interleaved`: a field of records whose other fields are accessed too
 * - `transposed`: a column of a square that is accessed whole, by rows
 * - `scattered`: anywhere, so that each lane is accessed alone
 */
export type AccessPattern =
  | "uniform"
  | "contiguous"
  | "reversed"
  | "dense"
  | "interleaved"
  | "transposed"
  | "scattered";

/** The pattern of an access on its own. `stride` is from lane to lane in bytes, if that is a constant. */
export function accessPatternOf(access: Instruction, stride: bigint | undefined): AccessPattern {
  const size = BigInt(accessedSize(access));
  if (stride === undefined) return "scattered";
  if (stride === 0n) return "uniform";
  if (stride === size || stride === -size) return stride > 0n ? "contiguous" : "reversed";
  const isDense = access.op === "load" && stride > size && stride % size === 0n && stride * 8n <= VECTOR_BITS / 2;
  return isDense ? "dense" : "scattered";
}

/** The cost of a load or store of `lanes` lanes. `stride` matters if they are dense or interleaved. */
export function accessCost(access: Instruction, lanes: number, pattern: AccessPattern, stride = 0n): number {
  const bits = 8 * accessedSize(access);
  const [move, vectors, gap] = [scalarCost(access), vectorsFor(lanes, bits), Number(stride * 8n) / bits];
  switch (pattern) {
    case "uniform":
      return move;
    case "contiguous":
      return vectors * move;
    case "reversed":
      return vectors * (move + COST.shuffle);
    case "dense":
      return vectors * (gap * move + (gap - 1) * COST.shuffle);
    case "interleaved":
      return vectors * (move + (gap - 1) * COST.shuffle);
    case "transposed":
      return vectors * (move + Math.log2(VECTOR_BITS / bits) * COST.shuffle);
    case "scattered":
      return lanes * (move + COST.laneMove / 2);
  }
}
