// The loop vectoriser's cost model: whether lanes pay in WebAssembly's SIMD, and how many fit a browser's registers.
import { I64, laneBits, type Instruction, type Op } from "@phiddle/ir";
import { accessedType } from "../analysis/accesses.ts";
import type { StridedAccess } from "../analysis/strided-accesses.ts";
import type { Reduction } from "../analysis/reductions.ts";
import { accessPatternOf, SHIFTS, VECTOR_BITS } from "../target.ts";
import { pairedTermOf } from "./accumulators.ts";
import type { InterleaveGroups } from "./interleave-groups.ts";

/** V8 issues a block's loads before their uses, and spills past about 15 live vectors. */
const REGISTERS = 12;
const MAX_VECTORS_PER_VALUE = 4;
/** In scalar instructions: taking a lane out, working on it, and putting it back. */
const LANE_BY_LANE_COST = 3;
/** The latency of a step of a scalar float reduction. */
const FLOAT_WAIT_COST = 3;

/** The estimate is rough, and the vector loops make the function larger. */
const MIN_SPEED_UP = 1.5;

const SCALAR_ONLY = new Set<Op>(["udiv", "sdiv", "urem", "srem", "ctlz", "cttz"]);
const CONVERSIONS = new Set<Op>(["fptosi", "fptoui", "sitofp", "uitofp"]);

const isCall = (inst: Instruction): boolean => inst.op === "call";

const bitsOf = (inst: Instruction): number => laneBits(accessedType(inst));

export const isContiguous = ({ stride, size }: StridedAccess): boolean => stride === size || stride === -size;

function runsLaneByLane(inst: Instruction, access: StridedAccess | undefined): boolean {
  if (access) return !isContiguous(access) && access.stride !== 0n;
  if (SCALAR_ONLY.has(inst.op)) return true;
  if (CONVERSIONS.has(inst.op) || inst.op === "ctpop") return inst.type === I64 || inst.operand(0).type === I64;
  const count = inst.operands.at(-1);
  return SHIFTS.has(inst.op) && count?.kind === "instruction" && count.block === inst.block;
}

export function isProfitable(
  body: readonly Instruction[],
  accesses: ReadonlyMap<Instruction, StridedAccess>,
  groups: InterleaveGroups,
): boolean {
  const floatChains = body.filter((inst) => inst.op === "phi" && inst.type.kind === "float").length;
  // Calls take as long in either loop. Moving lanes to and fro for them pays only if it shortens a reduction's chain.
  if (body.some(isCall) && floatChains === 0) return false;
  const work = body.filter((inst) => inst.op !== "phi" && !isCall(inst));
  const costPerLane = (inst: Instruction): number => {
    const vectors = Math.max(bitsOf(inst), 32) / VECTOR_BITS;
    if (groups.has(inst)) return vectors * groups.get(inst)!.length;
    const access = accesses.get(inst);
    const isPicked = access && accessPatternOf(inst, access.stride) === "dense";
    if (isPicked) return (vectors * Number(access.stride)) / 2;
    return runsLaneByLane(inst, access) ? LANE_BY_LANE_COST : vectors;
  };
  const scalarCost = work.length + floatChains * FLOAT_WAIT_COST;
  return work.reduce((sum, inst) => sum + costPerLane(inst), 0) * MIN_SPEED_UP <= scalarCost;
}

/** The lanes of a main loop of several vectors for each value, then of a loop of one. None if too few are allowed. */
export function chooseWidths(
  body: readonly Instruction[],
  reductions: readonly Reduction[],
  isAllowed: (lanes: number) => boolean,
): number[] {
  const widest = body.reduce((bits, inst) => Math.max(bits, bitsOf(inst)), 8);
  const fewest = VECTOR_BITS / widest;
  const held = body.filter((inst) => inst.op === "load" || inst.op === "phi");
  const registersFor = (lanes: number): number =>
    held.reduce((sum, inst) => sum + Math.ceil((lanes * bitsOf(inst)) / VECTOR_BITS), 0);
  const most = fewest * MAX_VECTORS_PER_VALUE;
  const addsInPairs = reductions.some((reduction) => pairedTermOf(reduction, most));
  // No vector stays in a register across a call.
  let lanes = body.some(isCall) ? fewest : most * (addsInPairs ? 2 : 1);
  // A narrow load takes a whole register however few its lanes.
  const registers = Math.max(REGISTERS, registersFor(fewest));
  while (lanes > fewest && (registersFor(lanes) > registers || !isAllowed(lanes))) lanes /= 2;
  return isAllowed(lanes) ? [...new Set([lanes, fewest])] : [];
}
