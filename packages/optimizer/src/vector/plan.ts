// Legality and planning for the loop vectoriser: whether a loop may run several iterations at once, in what form each
// of its values is computed, and how many lanes pay.
import { type Instruction } from "@phiddle/ir";
import { accessedType, isLoadOrStore } from "../analysis/accesses.ts";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import type { Condition } from "../analysis/conditions.ts";
import { isSpeculatable } from "../analysis/speculation.ts";
import type { MissedReason } from "../pass.ts";
import { hasLanes, isLaneWise } from "../target.ts";
import { isIrregular, isProfitable, widthsFor } from "./cost.ts";
import { findCycles, needsLast } from "./cycles/classify.ts";
import { type FlatAccess, type FlatLoop, maskOf } from "./flat-loop.ts";
import {
  backwardAmong,
  canBeDereferenceable,
  type Conflict,
  conditionsForLanes,
  findConflicts,
  findInterleaveGroups,
  isHoisted,
} from "./memory.ts";
import { findReplicated, findVarying } from "./forms.ts";
import { type BodyPlan, scheduleSteps, type Step } from "./schedule.ts";

const MAX_ACCESSES = 96;
const MAX_CARRIED = 32;
const MAX_OVERLAP_CHECKS = 32;
const DEPENDENT = "an iteration uses memory that one just before it uses too";

export interface VectorPlan extends BodyPlan {
  /** The lanes of each vector loop. Each takes up where the wider one before it stopped. */
  readonly widths: readonly number[];
  readonly conditions: readonly Condition[];
}

function whyNoLanes(inst: Instruction): MissedReason | undefined {
  const isAddress = inst.type.kind === "ptr" && inst.op !== "phi";
  const isMove = isLoadOrStore(inst) || inst.op === "phi";
  const hasForm = isAddress || (isMove ? hasLanes(accessedType(inst), inst) : isLaneWise(inst));
  return hasForm ? undefined : `SIMD has no lanes for its '${inst.op}'`;
}

/** What leads to an exit runs in lanes that the program may never reach. */
function whyCannotSpeculate({ kind, instructions }: Step, flat: FlatLoop): MissedReason | undefined {
  if (kind === "loop") return "an inner loop decides when it ends";
  const risky = instructions.find((inst) => {
    const access = flat.accesses.get(inst);
    if (inst.op === "store") return true;
    return access ? !canBeDereferenceable(access) : inst.op !== "phi" && !isSpeculatable(inst);
  });
  if (!risky) return undefined;
  if (risky.op === "store") return DEPENDENT;
  return `it may end early, and the ${risky.op === "load" ? "scattered load" : "division"} that decides it cannot run ahead`;
}

function planBody(flat: FlatLoop, conflicts: readonly Conflict[], reassociate: boolean): BodyPlan | MissedReason {
  const accesses = [...flat.accesses.values()];
  const cycles = findCycles(flat, reassociate);
  if (typeof cycles === "string") return cycles;
  const backward = backwardAmong(conflicts);
  const steps = scheduleSteps(flat, cycles, backward);
  if (!steps) return backward.length > 0 ? DEPENDENT : needsLast(cycles[0]!.phis[0]!);
  const varying = findVarying(flat);
  const ahead = steps.slice(0, steps.findIndex(({ instructions }) => instructions[0] === flat.leaves) + 1);
  const refusal = [
    ...flat.instructions.map((inst) => (varying.has(inst) ? whyNoLanes(inst) : undefined)),
    ...ahead.map((step) => whyCannotSpeculate(step, flat)),
  ].find(Boolean);
  if (refusal) return refusal;

  const early = new Set(ahead.flatMap(({ instructions }) => instructions));
  const mayNotRun = (access: FlatAccess): boolean =>
    !!maskOf(access.inst) || early.has(access.inst) || (!!flat.leaves && isHoisted(access));
  const speculated = accesses.filter((access) => mayNotRun(access) && canBeDereferenceable(access));
  const serial = cycles.flatMap(({ whySerial, phis, links }) => (whySerial ? [...phis, ...links] : []));
  const replicated = findReplicated(flat, varying, new Set(cycles.flatMap(({ links }) => links)), serial);
  const groups = findInterleaveGroups(accesses.filter(({ inst }) => !early.has(inst) && !replicated.has(inst)));
  return { flat, cycles, steps, varying, replicated, speculated: new Set(speculated), groups };
}

/** The most lanes that the loop's dependences allow. */
function planLanes(body: BodyPlan, conflicts: readonly Conflict[]): VectorPlan | MissedReason {
  const { steps, groups } = body;
  const irregular = conflicts.flat().find(({ affine }) => !affine);
  if (irregular) {
    const { op } = irregular.source;
    return `the address of a ${op} does not move in equal steps, and may be one that the loop ${op === "load" ? "stores to" : "uses elsewhere"}`;
  }
  const times = new Map(steps.flatMap(({ instructions }, time) => instructions.map((inst) => [inst, time] as const)));
  const timeOf = (access: FlatAccess): number => {
    const together = (access.inst.op === "store" && groups.get(access.inst)) || [access];
    return Math.max(...together.map(({ inst }) => times.get(inst)!));
  };
  const { most, fewest } = widthsFor(body);
  for (let lanes = most; lanes >= fewest; lanes /= 2) {
    const conditions = conditionsForLanes(conflicts, timeOf, lanes);
    if (!conditions) continue;
    if (conditions.length > MAX_OVERLAP_CHECKS) return "too many of its pointers may overlap";
    return { ...body, conditions, widths: isIrregular(body) || lanes === fewest ? [lanes] : [lanes, fewest] };
  }
  const loadGroups = new Map([...groups].filter(([{ op }]) => op === "load"));
  if (loadGroups.size < groups.size) return planLanes({ ...body, groups: loadGroups }, conflicts);
  return DEPENDENT;
}

export function planVectorization(
  flat: FlatLoop,
  aliases: AliasAnalysis,
  reassociate: boolean,
): VectorPlan | MissedReason {
  if (flat.instructions.length === 0) return "it only counts";
  if (flat.accesses.size > MAX_ACCESSES) return "it has too many loads and stores";
  if (flat.carried.size > MAX_CARRIED) return "it carries too many values from one iteration to the next";
  const conflicts = findConflicts([...flat.accesses.values()], aliases);
  const body = planBody(flat, conflicts, reassociate);
  if (typeof body === "string") return body;
  const plan = planLanes(body, conflicts);
  if (typeof plan === "string" || isProfitable(plan, plan.widths[0]!)) return plan;
  return body.cycles.find(({ whySerial }) => whySerial)?.whySerial ?? "it would be no faster";
}
