// How good a trial run's inputs were.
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
import { memberBitOffset, readBits } from "../values/bits.ts";
import { isBlocked, mayBeBlocked, onlyFails } from "./error-paths.ts";
import type { Guess } from "./guess.ts";

/**
 * From worst to best. `idle` skips every loop, and ranks below a fault inside one, since a length of zero must not hide
 * a bug. `suspect` ends normally, but gives poison or NaN, or goes outside a declared size. `blocked` stops at
 * something unsupported, and ranks highest, since a run that ends normally has only avoided that work.
 */
export const Level = { failed: 0, idle: 1, faulted: 2, unfinished: 3, odd: 4, good: 5, blocked: 6 } as const;

export interface Grade {
  readonly level: number;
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

function isOdd(guess: Guess, outcome: InterpreterOutcome): boolean {
  const { fn, program } = guess.entryPoint;
  const { returned, buffers } = outcome;
  if (
    (returned && holdsNan(returned.bytes, fn.type.returns, program.module.layout)) ||
    [returned, ...buffers].some((part) => part?.poison)
  )
    return true;
  return guess.sketches().some(({ hasStrayed }) => hasStrayed);
}

export function grade(guess: Guess, outcome: InterpreterOutcome | undefined): Grade {
  if (!outcome) return { level: Level.failed, covered: 0, isComplete: false, steps: 0 };
  const { entryPoint } = guess;
  const { module } = entryPoint.program;
  const ran = (block: Block): boolean => Boolean(outcome.counts.get(block.fn.name)?.blocks[block.id]);
  // As written, since what is unsupported cuts a loop's way back.
  const loops = loopsOf(entryPoint.fn).innermostFirst;
  const hasLooped = loops.some((loop) => loop.latches.some(ran));

  function level(status: string | undefined): number {
    if (status === "limit") return Level.unfinished;
    if (isBlocked(entryPoint, outcome!)) return Level.blocked;
    if (status) return loops.some(({ header }) => ran(header)) ? Level.faulted : Level.failed;
    if (loops.length > 0 && !hasLooped) return Level.idle;
    return isOdd(guess, outcome!) ? Level.odd : Level.good;
  }

  return {
    level: level(outcome.fault?.status),
    covered: module.definitions().flatMap(({ isHidden, blocks }) => (isHidden ? [] : blocks.filter(ran))).length,
    isComplete:
      reversePostorder(entryPoint.fn).every((block) => ran(block) || onlyFails(block)) && !mayBeBlocked(entryPoint),
    steps: outcome.work,
  };
}

/** Higher quality wins. At equal quality more coverage does, unless the run is over eight times shorter. */
export function isBetter(a: Grade, b: Grade): boolean {
  return a.level !== b.level ? a.level > b.level : a.covered > b.covered && a.steps * 8 >= b.steps;
}
