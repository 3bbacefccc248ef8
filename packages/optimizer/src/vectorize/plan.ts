// Legality and planning for the loop vectoriser: whether a single-block loop may run several iterations at once, and
// how many.
import { type Instruction, type Loop, madeBy, nameText } from "@phiddle/ir";
import { accessedType, isPlainAccess, pointerOf } from "../analysis/accesses.ts";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import {
  constantDistance,
  type Dependence,
  dependencesAmong,
  harmfulDistances,
  type StridedAccess,
  stridedAccessOf,
} from "../analysis/strided-accesses.ts";
import { ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { type Reduction, reductionOf } from "../analysis/reductions.ts";
import { isRemovable } from "../analysis/speculation.ts";
import { type CountedExit, countedExitOf } from "../analysis/trip-count.ts";
import { isUsedAfter } from "../cfg/loop-form.ts";
import type { MissedReason } from "../pass.ts";
import { hasLanes } from "../target.ts";
import { orderAfterSources, recurrenceSourceOf } from "./first-order-recurrences.ts";
import { chooseWidths, isProfitable } from "./cost.ts";
import { canSpeculate } from "./extremes.ts";
import { laneOperandsOf, maskedAccessOf } from "./guards.ts";
import { findInterleaveGroups, type InterleaveGroups } from "./interleave-groups.ts";

const MAX_ACCESSES = 96;
export const MAX_OVERLAP_CHECKS = 32;

export interface VectorPlan {
  readonly evolution: ScalarEvolution;
  readonly counted: CountedExit;
  readonly accesses: ReadonlyMap<Instruction, StridedAccess>;
  readonly groups: InterleaveGroups;
  readonly reductions: readonly Reduction[];
  /** The float minima and maxima that may be done speculatively. */
  readonly speculated: readonly Reduction[];
  /** The phis that are first-order recurrences. */
  readonly firstOrderPhis: readonly Instruction[];
  /**
   * Values whose last lane is needed after a vector loop: the sources of those phis, and live-outs that are neither
   * inductions nor reductions.
   */
  readonly liveOuts: readonly Instruction[];
  /** What is computed in lanes, in order. Addresses and the exit test are not. */
  readonly body: readonly Instruction[];
  /** The dependences that need a run-time check. */
  readonly overlaps: readonly Dependence[];
  /** The lanes of each vector loop. Each takes up where the wider one before it stopped. */
  readonly widths: readonly number[];
}

const describe = (inst: Instruction): string => (inst.name ? `'%${nameText(inst.name)}'` : "a value");

function findAccesses(evolution: ScalarEvolution): Map<Instruction, StridedAccess> | MissedReason {
  const accesses = new Map<Instruction, StridedAccess>();
  for (const inst of evolution.loop.instructions()) {
    if (inst.op === "call" && inst.effect !== "pure") {
      return `it calls ${inst.callee ? `'@${nameText(inst.callee.name)}'` : "a function"}`;
    }
    if (inst.type.kind === "vector") return "it works on vectors already";
    if (inst.isTerminator || (isRemovable(inst) && inst.op !== "load" && inst.op !== "alloca")) continue;
    if (!isPlainAccess(inst)) return `its '${inst.op}' must run one iteration at a time`;
    const access = stridedAccessOf(inst, evolution) ?? maskedAccessOf(inst, evolution);
    if (!access && madeBy(pointerOf(inst), "select")) return `a condition decides what a ${inst.op} touches`;
    if (!access) return `the address of a ${inst.op} does not move in equal steps`;
    if (inst.op === "store" && access.stride === 0n) return "every iteration stores to the same place";
    accesses.set(inst, access);
  }
  return accesses.size > MAX_ACCESSES ? "it has too many loads and stores" : accesses;
}

const needsLast = (phi: Instruction): MissedReason => `each iteration needs ${describe(phi)} from the one before`;

/** Classifies the phis that are not inductions, as reductions or first-order recurrences. */
function findCycles(
  evolution: ScalarEvolution,
  reassociate: boolean,
): Pick<VectorPlan, "reductions" | "firstOrderPhis"> | MissedReason {
  const { loop } = evolution;
  const reductions: Reduction[] = [];
  const firstOrderPhis: Instruction[] = [];
  for (const phi of loop.header.phis().filter((other) => !evolution.of(other))) {
    const reduction = reductionOf(phi, loop);
    if (reduction?.isOrdered && !reassociate) {
      return `this ${reduction.op === "fadd" ? "sum" : "product"}'s order matters; allow reordering?`;
    }
    const source = recurrenceSourceOf(phi);
    if (reduction) reductions.push(reduction);
    else if (loop.defines(source) && firstOrderPhis.every((other) => recurrenceSourceOf(other) !== source))
      firstOrderPhis.push(phi);
    else return needsLast(phi);
  }
  return { reductions, firstOrderPhis };
}

function findBody(evolution: ScalarEvolution, results: readonly Instruction[]): Instruction[] | MissedReason {
  const { loop } = evolution;
  const instructions = loop.instructions();
  const needed = new Set([...instructions.filter((inst) => inst.op === "store"), ...results]);
  for (const inst of needed) {
    const isLaneWise = inst.info.family !== "aggregate" && inst.op !== "extractelement";
    const values = inst.op === "load" || inst.op === "phi" || evolution.of(inst) ? [] : laneOperandsOf(inst);
    // A store's guard is no part of what it writes.
    const types = [accessedType(inst), ...(inst.op === "store" ? [] : values.map((value) => value.type))];
    if (!isLaneWise || !types.every((type) => hasLanes(type, inst))) return `SIMD has no lanes for its '${inst.op}'`;
    for (const value of values) {
      if (loop.defines(value)) needed.add(value);
    }
  }
  return needed.size === 0 ? "it only counts" : instructions.filter((inst) => needed.has(inst));
}

function allowsLanes(dependence: Dependence, lanes: number): boolean {
  const distance = constantDistance(dependence);
  if (distance === undefined) return true;
  const [least, greatest] = harmfulDistances(dependence, lanes);
  return distance < least || distance > greatest;
}

export function planVectorization(loop: Loop, aliases: AliasAnalysis, reassociate: boolean): VectorPlan | MissedReason {
  if (loop.blocks.size > 1) return "it has branches that cannot become selects";
  const evolution = new ScalarEvolution(loop);
  const accesses = findAccesses(evolution);
  if (typeof accesses === "string") return accesses;
  const counted = countedExitOf(evolution);
  if (!counted) return "the number of its iterations is not known when it starts";
  const cycles = findCycles(evolution, reassociate);
  if (typeof cycles === "string") return cycles;
  const { reductions, firstOrderPhis } = cycles;
  // Only a loop that stores nothing can be run again after a failed speculation.
  const speculated = [...accesses.keys()].some((inst) => inst.op === "store") ? [] : reductions.filter(canSpeculate);
  const stuck = reductions.find((reduction) => reduction.choice && !speculated.includes(reduction));
  if (stuck) return needsLast(stuck.phi);
  const results = reductions.map((reduction) => reduction.result);
  const sources = new Set(firstOrderPhis.map(recurrenceSourceOf));
  const liveOuts = loop
    .instructions()
    .filter((inst) => sources.has(inst) || (isUsedAfter(inst, loop) && !results.includes(inst) && !evolution.of(inst)));
  const needed = findBody(evolution, [...results, ...liveOuts]);
  if (typeof needed === "string") return needed;
  const body = firstOrderPhis.length > 0 ? orderAfterSources(needed, firstOrderPhis) : needed;
  if (!Array.isArray(body)) return needsLast(body);

  const dependences = dependencesAmong([...accesses.values()], aliases);
  const widths = chooseWidths(body, reductions, (lanes) =>
    dependences.every((dependence) => allowsLanes(dependence, lanes)),
  );
  if (widths.length === 0) return "an iteration uses memory that one just before it uses too";
  const overlaps = dependences.filter((dependence) => constantDistance(dependence) === undefined);
  if (overlaps.length > MAX_OVERLAP_CHECKS) return "too many of its pointers may overlap";
  const groups = findInterleaveGroups([...accesses.values()], dependences);
  if (!isProfitable(body, accesses, groups)) return "it would be no faster";
  return {
    evolution,
    counted,
    accesses,
    groups,
    reductions,
    speculated,
    firstOrderPhis,
    liveOuts,
    body,
    overlaps,
    widths,
  };
}
