// The search for an input configuration: a greedy local search, guided by block coverage. It starts from the likeliest
// sizes, and changes one thing at a time in the best configuration so far: the dynamic shapes, the range of the data,
// all sizes together, then each integer. Every configuration is probed and scored.
//
//   a[idx[i]] with idx in -50..50: reads before `a`   =>   with idx in 0..31: ends normally, and is kept
//
// It stops at a good run that covers every block, or when its effort is spent. A branch that needs particular values of
// several inputs at once is reached only by luck.
import { type Fault, loopsOf } from "@phiddle/ir";
import type { EntryPoint } from "../../entry-point.ts";
import { InputCandidate } from "../generate/candidate.ts";
import { chooseIntegers, DATA_RANGES, type InputConfig, LARGEST_LENGTH, SIZES } from "../generate/config.ts";
import { type GivenInputs, openIntegers } from "../given.ts";
import { configsFromOverruns, configsFromShapeChecks, isAboutShapes } from "./dynamic-shapes.ts";
import { type Effort, probe, type ProbeResult } from "./probe.ts";
import { isBetter, Quality, scoreTrial, type TrialScore } from "./score.ts";
import {
  comparedConstants,
  hasBuffers,
  hasFixedSize,
  resizableParams,
  sizeConfigsOf,
  SMALL_SIZE,
} from "./size-configs.ts";

export const TRIAL_STEPS = 400_000;
/** In steps. Until some run is good, it is worth looking for longer. */
const MAX_EFFORT = { whenGood: 600_000, otherwise: 6_000_000 };

export interface ScoredCandidate {
  readonly candidate: InputCandidate;
  readonly probe: ProbeResult;
  readonly score: TrialScore;
}

/** Functions, so that each configuration builds on the best so far. */
interface SearchProgress {
  readonly best: () => ScoredCandidate;
  readonly lastFault: () => Fault | undefined;
}

/** The configurations to try, in order. */
function* configs(
  entryPoint: EntryPoint,
  given: GivenInputs,
  { best, lastFault }: SearchProgress,
): Generator<InputConfig> {
  const { fn } = entryPoint;
  const sizeConfigs = sizeConfigsOf(fn, given);
  const current = (): InputConfig => best().candidate.config;

  yield { ...sizeConfigs[0]!, data: DATA_RANGES[0]! };
  if (isAboutShapes(lastFault())) yield* configsFromShapeChecks(entryPoint, given, current(), lastFault);
  else yield* configsFromOverruns(fn, current(), lastFault);
  const small = sizeConfigs.find(({ size }) => size === SMALL_SIZE);
  if (small && best().score.quality === Quality.unfinished) yield { ...small, data: current().data };
  for (const data of DATA_RANGES) yield { ...current(), data };
  for (const sizeConfig of sizeConfigs) yield { ...sizeConfig, data: current().data };
  const open = openIntegers(fn, given);
  const mayBeLengths = hasBuffers(fn) && loopsOf(fn).innermostFirst.length > 0;
  const isPlausible = (value: bigint): boolean => !mayBeLengths || (value >= 0n && value <= LARGEST_LENGTH);
  const values = [...SIZES.map(BigInt), ...comparedConstants(fn), -1n].filter(isPlausible);
  for (let sweep = 0; sweep < 2; sweep++) {
    for (const value of values) {
      for (const { id } of open) yield { ...current(), integers: current().integers.with(id, value) };
    }
    if (best().score.quality === Quality.good) return;
    for (const sizeConfig of sizeConfigs) for (const data of DATA_RANGES) yield { ...sizeConfig, data };
  }
}

/** A key that is equal for configurations that differ only in what the function does not use. */
function keyOf(
  { fn }: EntryPoint,
  given: GivenInputs,
  { integers, size, larger, shapes, data }: InputConfig,
  isSized: boolean,
): string {
  const open = openIntegers(fn, given).map(({ id }) => integers[id]);
  return `${open.join()} ${isSized ? size : ""} ${larger} ${shapes?.join()} ${DATA_RANGES.indexOf(data)}`;
}

/** The step budget of the next trial. Once a run is good, one that takes far longer is not worth waiting for. */
function stepsForRival(best: ScoredCandidate | undefined): number {
  return best?.score.quality === Quality.good ? Math.min(TRIAL_STEPS, 2000 + 16 * best.score.steps) : TRIAL_STEPS;
}

function isGoodEnough({ quality, isComplete }: TrialScore, { spent }: Effort): boolean {
  if (quality === Quality.blocked) return true;
  if (quality !== Quality.good) return spent > MAX_EFFORT.otherwise;
  return isComplete || spent > MAX_EFFORT.whenGood;
}

export interface InputSearchResult {
  readonly best: ScoredCandidate;
  /** The first candidate whose run ended without a fault, however little it did. */
  readonly firstClean: ScoredCandidate | undefined;
}

export function search(entryPoint: EntryPoint, given: GivenInputs): InputSearchResult {
  const effort: Effort = { spent: 0 };
  const faults = new Map<string, Fault | undefined>();
  const isResizable = resizableParams(entryPoint.fn).length > 0;
  let best: ScoredCandidate | undefined;
  let firstClean: ScoredCandidate | undefined;
  let lastFault: Fault | undefined;
  const progress = { best: () => best!, lastFault: () => lastFault };

  function attempt(config: InputConfig): void {
    const key = keyOf(entryPoint, given, config, isResizable || (best?.candidate.hasLengths ?? false));
    lastFault = faults.get(key);
    if (faults.has(key)) return;
    const candidate = new InputCandidate(entryPoint, given, config);
    const result = probe(candidate, false, stepsForRival(best), effort);
    lastFault = result.outcome?.fault;
    faults.set(key, lastFault);
    const scored = { candidate, probe: result, score: scoreTrial(candidate, result.outcome) };
    if (!best || isBetter(scored.score, best.score)) best = scored;
    if (result.outcome && !result.outcome.fault) firstClean ??= scored;
  }

  for (const config of configs(entryPoint, given, progress)) {
    attempt(config);
    if (best!.score.quality === Quality.unfinished && hasFixedSize(entryPoint.fn)) break;
    if (isGoodEnough(best!.score, effort)) break;
  }
  // Large buffers use up the effort before any integer has been tried as a subscript.
  if (best!.score.quality === Quality.failed)
    attempt({ ...best!.candidate.config, integers: chooseIntegers(entryPoint.fn, [1]) });
  return { best: best!, firstClean };
}
