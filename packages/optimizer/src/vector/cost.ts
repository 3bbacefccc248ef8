// The loop vectoriser's cost model: how many lanes fit the registers, and whether they pay. A loop takes as long as its
// instructions take to issue, or as its slowest cycle takes to come round, whichever is longer.
import { I1, type Instruction, laneBits, type Value } from "@phiddle/ir";
import { accessedType, isLoadOrStore } from "../analysis/accesses.ts";
import {
  accessCost,
  accessPatternOf,
  COST,
  latencyOf,
  scalarCost,
  VECTOR_BITS,
  VECTOR_REGISTERS,
  vectorCost,
  vectorsFor,
} from "../target.ts";
import { type FlatAccess, maskOf, nextOf } from "./flat-loop.ts";
import { isHoisted, strideOf } from "./memory.ts";
import type { BodyPlan, Step } from "./schedule.ts";

const MAX_VECTORS_PER_VALUE = 4;
/** The estimate is rough, and the vector loops make the function larger. */
const MIN_SPEED_UP = 1.3;
/** How often an inner loop is taken to go round; and how much longer it does for the slowest of its lanes. */
const INNER = { trips: 16, divergence: 1.6 };
/** How much longer a vector takes to compute than a scalar. */
const VECTOR_LATENCY = 1.5;
/** The share of the iterations that are taken to run a conditional block. */
const TAKEN = 0.5;

const sumOf = <T>(items: readonly T[], cost: (item: T) => number): number =>
  items.reduce((sum, item) => sum + cost(item), 0);

const bitsOf = (inst: Instruction): number => laneBits(accessedType(inst));

/** The longest wait from a phi among the instructions to its next value. */
function latencyAround(instructions: readonly Instruction[]): number {
  const phis = instructions.filter(({ op }) => op === "phi");
  const ready = new Map<Value, number>(phis.map((phi) => [phi, 0]));
  for (const inst of instructions.filter(({ op }) => op !== "phi")) {
    ready.set(inst, latencyOf(inst) + Math.max(...inst.operands.map((operand) => ready.get(operand) ?? -Infinity)));
  }
  return Math.max(0, ...phis.map((phi) => ready.get(nextOf(phi)) ?? 0));
}

/** An address that is not affine takes an instruction of its own. */
const costWithAddresses = (inst: Instruction): number => Math.max(scalarCost(inst), Number(inst.type.kind === "ptr"));

function costOfAccess(access: FlatAccess, plan: BodyPlan, lanes: number): number {
  const { inst } = access;
  const stride = strideOf(access);
  if (isHoisted(access)) return 0;
  if (plan.groups.has(inst)) return accessCost(inst, lanes, "interleaved", stride);
  const isMasked = maskOf(inst) !== undefined;
  if (isMasked && !plan.speculated.has(access)) return accessCost(inst, lanes, "scattered") + lanes * 2 * COST.laneMove;
  const cost = accessCost(inst, lanes, accessPatternOf(inst, stride), stride);
  return isMasked && inst.op === "store" ? 3 * cost : cost;
}

function costInLanes(inst: Instruction, plan: BodyPlan, lanes: number): number {
  const { flat, varying, replicated } = plan;
  const access = flat.accesses.get(inst);
  const isVector = (value: Value): boolean => varying.has(value) && !replicated.has(value) && flat.has(value);
  if (replicated.has(inst)) {
    const isPacked = inst.type.kind !== "ptr" && inst.users.some((user) => !replicated.has(user));
    const moves = inst.operands.filter(isVector).length + Number(isPacked) + Number(!!access && !!maskOf(inst));
    return lanes * (costWithAddresses(inst) + moves * COST.laneMove);
  }
  if (access && (access.affine || varying.has(inst))) return costOfAccess(access, plan, lanes);
  return varying.has(inst) ? vectorCost(inst, lanes, (operand) => !varying.has(operand)) : scalarCost(inst);
}

/** Of that many iterations at once. */
function vectorTime(plan: BodyPlan, lanes: number): number {
  const costOf = (step: Step): number => {
    const cost = sumOf(step.instructions, (inst) => costInLanes(inst, plan, lanes));
    if (step.kind !== "loop") return cost + (step.kind === "cycle" ? step.cycle.overhead(lanes) : 0);
    return (
      INNER.trips * INNER.divergence * Math.max(cost + COST.loop, VECTOR_LATENCY * latencyAround(step.instructions))
    );
  };
  const waits = plan.cycles.map(({ phis, links, whySerial }) =>
    whySerial ? lanes * latencyAround([...phis, ...links]) : 0,
  );
  const counters = [...plan.flat.inductions.keys()].filter((value) => isCounterInLanes(value, plan));
  const stepping = sumOf(counters, ({ type }) => vectorsFor(lanes, laneBits(type)));
  return Math.max(COST.loop + stepping + sumOf(plan.steps, costOf), ...waits);
}

const isCounterInLanes = (value: Value, { varying, replicated }: BodyPlan): boolean =>
  value.kind === "param" && varying.has(value) && value.users.some((user) => !replicated.has(user));

/** Of one iteration. */
function scalarTime({ flat, steps, cycles }: BodyPlan): number {
  const costOf = (step: Step): number => {
    const cost = sumOf(step.instructions, (inst) => costWithAddresses(inst) * (flat.conditional.has(inst) ? TAKEN : 1));
    if (step.kind !== "loop") return cost;
    // The scalar loop has no masks to keep.
    const work = step.instructions.filter(({ type, op }) => op === "phi" || type !== I1);
    return INNER.trips * Math.max(sumOf(work, scalarCost) + COST.loop, latencyAround(work));
  };
  const branching = flat.conditional.size > 0 ? COST.dataBranch * TAKEN : 0;
  const waits = cycles.map(({ phis, links }) => latencyAround([...phis, ...links]));
  return Math.max(COST.loop / 2 + branching + sumOf(steps, costOf), ...waits);
}

export const isProfitable = (plan: BodyPlan, lanes: number): boolean =>
  vectorTime(plan, lanes) * MIN_SPEED_UP <= lanes * scalarTime(plan);

/**
 * Whether few lanes are best, in one vector loop. A lane that leaves wastes the others' work, and what runs lane by lane
 * gains nothing from more copies.
 */
export function isIrregular({ flat, groups, replicated }: BodyPlan): boolean {
  const isScattered = (access: FlatAccess): boolean =>
    !groups.has(access.inst) && accessPatternOf(access.inst, strideOf(access)) === "scattered";
  const hasCalls = flat.instructions.some(({ op }) => op === "call");
  const diverges = flat.leaves !== undefined || flat.innerLoops.length > 0;
  return diverges || hasCalls || replicated.size > 0 || [...flat.accesses.values()].some(isScattered);
}

/**
 * The lanes of the main loop, and those that fill one vector of the widest value. The main loop fills a vector of its
 * narrowest access, and then as many more as the registers hold. Wide integers that it only computes do not count against
 * the first, as they will be narrowed where they can be.
 */
export function widthsFor(plan: BodyPlan): { most: number; fewest: number } {
  const { flat, cycles, varying, replicated } = plan;
  const inLanes = flat.instructions.filter((inst) => varying.has(inst) && accessedType(inst).kind !== "ptr");
  const vectors = inLanes.filter((inst) => !replicated.has(inst));
  const widestOf = (instructions: readonly Instruction[]): number => Math.max(8, ...instructions.map(bitsOf));
  const widest = widestOf(vectors.length > 0 ? vectors : inLanes);
  const fewest = VECTOR_BITS / widest;
  const held = vectors.filter((inst) => inst.op === "load" || (inst.op === "phi" && inst.block !== flat.body));
  const registersFor = (lanes: number): number =>
    sumOf(held, (inst) => vectorsFor(lanes, Math.max(bitsOf(inst), inst.op === "phi" ? 32 : 0))) +
    sumOf(cycles, (cycle) => cycle.registers(lanes));

  const narrowest = Math.min(widest, ...vectors.filter(isLoadOrStore).map(bitsOf));
  const unnarrowed = widestOf(
    vectors.filter((inst) => isLoadOrStore(inst) || inst.type.kind === "float" || inst.op === "phi"),
  );
  let lanes = Math.min(VECTOR_BITS / narrowest, (MAX_VECTORS_PER_VALUE * VECTOR_BITS) / unnarrowed);
  const perValue = isIrregular(plan)
    ? 2
    : MAX_VECTORS_PER_VALUE * (cycles.some(({ isIntegerSum }) => isIntegerSum) ? 2 : 1);
  // A narrow load takes a whole register however few its lanes.
  const registers = Math.max(VECTOR_REGISTERS, registersFor(lanes));
  while (lanes < fewest * perValue && registersFor(2 * lanes) <= registers) lanes *= 2;
  return { most: isIrregular(plan) ? Math.min(lanes, VECTOR_BITS / 8) : lanes, fewest };
}
