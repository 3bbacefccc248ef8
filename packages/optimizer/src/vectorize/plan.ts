// Decides whether a loop of one block may run several iterations at once, and how many.
import { madeBy, nameText, type Instruction, type Loop } from "@phiddle/ir";
import { accessedType, isPlainAccess, pointerOf } from "../analysis/accesses.ts";
import type { Aliases } from "../analysis/aliases.ts";
import { constantDistance, dependencesAmong, harmfulDistances, streamOf } from "../analysis/dependences.ts";
import type { Dependence, Stream } from "../analysis/dependences.ts";
import { Evolution } from "../analysis/evolution.ts";
import { reductionOf, type Reduction } from "../analysis/reductions.ts";
import { isRemovable } from "../analysis/speculation.ts";
import { countingOf, type Counting } from "../analysis/trip-count.ts";
import { isUsedAfter } from "../cfg/loop-form.ts";
import type { Refusal } from "../pass.ts";
import { hasLanes } from "../simd.ts";
import { carriedSourceOf, orderAfterSources } from "./carried.ts";
import { chooseWidths, isProfitable } from "./cost.ts";
import { canGuess } from "./extremes.ts";
import { guardedStreamOf, laneOperandsOf } from "./guards.ts";
import { findRecords, type Records } from "./records.ts";

const MOST_STREAMS = 96;
export const MOST_OVERLAP_TESTS = 32;

export interface Plan {
  readonly evolution: Evolution;
  readonly counting: Counting;
  readonly streams: ReadonlyMap<Instruction, Stream>;
  readonly records: Records;
  readonly reductions: readonly Reduction[];
  /** The reductions that may be done in a quicker way, which is checked afterwards. */
  readonly guessed: readonly Reduction[];
  /** The phis that hand a value on to the next iteration. */
  readonly carried: readonly Instruction[];
  /** Their sources, and other values that are used after the loop and that no recurrence gives. */
  readonly leftOvers: readonly Instruction[];
  /** What is computed in lanes, in order. Addresses and the exit test are not. */
  readonly body: readonly Instruction[];
  /** The dependences that only a test at run time can clear. */
  readonly overlaps: readonly Dependence[];
  /** The lanes of each vector loop. Each takes up where the wider one before it stopped. */
  readonly widths: readonly number[];
}

const describe = (inst: Instruction): string => (inst.name ? `'%${nameText(inst.name)}'` : "a value");

function findStreams(evolution: Evolution): Map<Instruction, Stream> | Refusal {
  const streams = new Map<Instruction, Stream>();
  for (const inst of evolution.loop.instructions()) {
    if (inst.op === "call" && inst.effect !== "pure") {
      return `it calls ${inst.callee ? `'@${nameText(inst.callee.name)}'` : "a function"}`;
    }
    if (inst.type.kind === "vector") return "it works on vectors already";
    if (inst.isTerminator || (isRemovable(inst) && inst.op !== "load" && inst.op !== "alloca")) continue;
    if (!isPlainAccess(inst)) return `its '${inst.op}' must run one iteration at a time`;
    const stream = streamOf(inst, evolution) ?? guardedStreamOf(inst, evolution);
    if (!stream && madeBy(pointerOf(inst), "select")) return `a condition decides what a ${inst.op} touches`;
    if (!stream) return `the address of a ${inst.op} does not move in equal steps`;
    if (inst.op === "store" && stream.stride === 0n) return "every iteration stores to the same place";
    streams.set(inst, stream);
  }
  return streams.size > MOST_STREAMS ? "it has too many loads and stores" : streams;
}

const needsLast = (phi: Instruction): Refusal => `each iteration needs ${describe(phi)} from the one before`;

/** Sorts the phis that are not recurrences. */
function findCycles(evolution: Evolution, reassociate: boolean): Pick<Plan, "reductions" | "carried"> | Refusal {
  const { loop } = evolution;
  const reductions: Reduction[] = [];
  const carried: Instruction[] = [];
  for (const phi of loop.header.phis().filter((other) => !evolution.of(other))) {
    const reduction = reductionOf(phi, loop);
    if (reduction?.isOrdered && !reassociate) {
      return `this ${reduction.op === "fadd" ? "sum" : "product"}'s order matters; allow reordering?`;
    }
    const source = carriedSourceOf(phi);
    if (reduction) reductions.push(reduction);
    else if (loop.defines(source) && carried.every((other) => carriedSourceOf(other) !== source)) carried.push(phi);
    else return needsLast(phi);
  }
  return { reductions, carried };
}

function findBody(evolution: Evolution, results: readonly Instruction[]): Instruction[] | Refusal {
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

export function planVectorization(loop: Loop, aliases: Aliases, reassociate: boolean): Plan | Refusal {
  if (loop.blocks.size > 1) return "it has branches that cannot become selects";
  const evolution = new Evolution(loop);
  const streams = findStreams(evolution);
  if (typeof streams === "string") return streams;
  const counting = countingOf(evolution);
  if (!counting) return "the number of its iterations is not known when it starts";
  const cycles = findCycles(evolution, reassociate);
  if (typeof cycles === "string") return cycles;
  const { reductions, carried } = cycles;
  // Only a loop that stores nothing can be run again after a wrong guess.
  const guessed = [...streams.keys()].some((inst) => inst.op === "store") ? [] : reductions.filter(canGuess);
  const stuck = reductions.find((reduction) => reduction.choice && !guessed.includes(reduction));
  if (stuck) return needsLast(stuck.phi);
  const results = reductions.map((reduction) => reduction.result);
  const sources = new Set(carried.map(carriedSourceOf));
  const leftOvers = loop
    .instructions()
    .filter((inst) => sources.has(inst) || (isUsedAfter(inst, loop) && !results.includes(inst) && !evolution.of(inst)));
  const needed = findBody(evolution, [...results, ...leftOvers]);
  if (typeof needed === "string") return needed;
  const body = carried.length > 0 ? orderAfterSources(needed, carried) : needed;
  if (!Array.isArray(body)) return needsLast(body);

  const dependences = dependencesAmong([...streams.values()], aliases);
  const widths = chooseWidths(body, reductions, (lanes) =>
    dependences.every((dependence) => allowsLanes(dependence, lanes)),
  );
  if (widths.length === 0) return "an iteration uses memory that one just before it uses too";
  const overlaps = dependences.filter((dependence) => constantDistance(dependence) === undefined);
  if (overlaps.length > MOST_OVERLAP_TESTS) return "too many of its pointers may overlap";
  const records = findRecords([...streams.values()], dependences);
  if (!isProfitable(body, streams, records)) return "it would be no faster";
  return { evolution, counting, streams, records, reductions, guessed, carried, leftOvers, body, overlaps, widths };
}
