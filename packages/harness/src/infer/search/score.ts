// Scores a trial run, by how it ended and how many blocks it covered, so that the search can rank candidates.
import type { InterpreterOutcome } from "@phiddle/interpreter";
import {
  type Block,
  type DataLayout,
  floatFromBits,
  formatOf,
  loopsOf,
  memberCount,
  memberType,
  reversePostorder,
  type Type,
} from "@phiddle/ir";
import { memberBitOffset, readBits } from "../../values/bits.ts";
import { isBlocked, mayBeBlocked, onlyFails } from "../analysis/error-paths.ts";
import type { InputCandidate } from "../generate/candidate.ts";

/**
 * From worst to best. `idle` skips every loop, and ranks below a fault inside one, since a length of zero must not hide
 * a bug. `suspect` ends normally, but gives poison or NaN, or goes outside a declared size. `blocked` stops at
 * something unsupported, and ranks highest, since a run that ends normally has only avoided that work.
 */
export const Quality = { failed: 0, idle: 1, faulted: 2, unfinished: 3, suspect: 4, good: 5, blocked: 6 } as const;

export interface TrialScore {
  readonly quality: number;
  /** The blocks that ran. */
  readonly covered: number;
  /** Whether every block of the function ran, but for those that only fail, and no callee has unsupported work. */
  readonly isComplete: boolean;
  readonly steps: number;
}

function holdsNan(bytes: Uint8Array, type: Type, layout: DataLayout, bit = 0): boolean {
  if (type.kind === "float") return Number.isNaN(floatFromBits(formatOf(type), readBits(bytes, bit, type.bits)));
  const members = [...Array(memberCount(type)).keys()];
  return members.some((at) => holdsNan(bytes, memberType(type, at)!, layout, bit + memberBitOffset(type, at, layout)));
}

function isSuspect(candidate: InputCandidate, outcome: InterpreterOutcome): boolean {
  const { fn, program } = candidate.entryPoint;
  const { returned, buffers } = outcome;
  if (
    (returned && holdsNan(returned.bytes, fn.type.returns, program.module.layout)) ||
    [returned, ...buffers].some((part) => part?.poison)
  )
    return true;
  return candidate.profiles().some(({ exceedsDeclaration }) => exceedsDeclaration);
}

export function scoreTrial(candidate: InputCandidate, outcome: InterpreterOutcome | undefined): TrialScore {
  if (!outcome) return { quality: Quality.failed, covered: 0, isComplete: false, steps: 0 };
  const { entryPoint } = candidate;
  const { module } = entryPoint.program;
  const ran = (block: Block): boolean => Boolean(outcome.counts.get(block.fn.name)?.blocks[block.id]);
  // As written, since what is unsupported cuts a loop's way back.
  const loops = loopsOf(entryPoint.fn).innermostFirst;
  const hasLooped = loops.some((loop) => loop.latches.some(ran));

  function quality(status: string | undefined): number {
    if (status === "limit") return Quality.unfinished;
    if (isBlocked(entryPoint, outcome!)) return Quality.blocked;
    if (status) return loops.some(({ header }) => ran(header)) ? Quality.faulted : Quality.failed;
    if (loops.length > 0 && !hasLooped) return Quality.idle;
    return isSuspect(candidate, outcome!) ? Quality.suspect : Quality.good;
  }

  return {
    quality: quality(outcome.fault?.status),
    covered: module.definitions().flatMap(({ isHidden, blocks }) => (isHidden ? [] : blocks.filter(ran))).length,
    isComplete:
      reversePostorder(entryPoint.fn).every((block) => ran(block) || onlyFails(block)) && !mayBeBlocked(entryPoint),
    steps: outcome.work,
  };
}

/** Higher quality wins. At equal quality more coverage does, unless the run is over eight times shorter. */
export function isBetter(a: TrialScore, b: TrialScore): boolean {
  return a.quality !== b.quality ? a.quality > b.quality : a.covered > b.covered && a.steps * 8 >= b.steps;
}
