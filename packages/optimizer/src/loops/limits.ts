// The arithmetic of a nest as it is read: its counters, bounds, guards and addresses as affine functions.
//
//   %row = zext (mul i32 %n, %i) to i64      is  n * i,  provided that n * (rows - 1) < 2 ** 31
//
// Integers may wrap, and affine functions do not. Where no flag rules that out, a run-time condition does, as in LLVM's
// predicated scalar evolution.
import { I32, type Instruction, laneBits, type Loop, madeBy, type Predicate, type Value } from "@phiddle/ir";
import {
  type Affine,
  type Bounds,
  differenceOf,
  domainOf,
  extremesOf,
  follows,
  invariant,
  mayAllHold,
  negationOf,
  offsetBy,
} from "../analysis/affine.ts";
import { type Condition, fromZeroTo, LARGEST_FACTOR, nonNegative } from "../analysis/conditions.ts";
import { type MemoryAccess, memoryAccessOf, symbolicLastOf } from "../analysis/memory-access.ts";
import { invertPredicate } from "../analysis/operators.ts";
import { atom, atomsOf, constant, minus, substitute } from "../analysis/polynomial.ts";
import { affineOf, extendOutwards, type NoWrap, ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { constantTripCount, type CountedExit, countedExitOf } from "../analysis/trip-count.ts";
import type { MissedReason } from "../pass.ts";
import type { Guard } from "./tree.ts";

/** The loops around a place in the nest, outermost first. */
export interface Scope {
  readonly evolutions: readonly ScalarEvolution[];
  readonly bounds: Bounds;
}

const UNEVEN = "the bounds of an inner loop do not move in equal steps";

/** The cases in which `left predicate right` holds, given `left - right`. In each, some functions are not negative. */
function casesOf(predicate: Predicate, difference: Affine): Affine[][] {
  const [atLeast, atMost] = [difference, negationOf(difference)];
  const [above, below] = [offsetBy(atLeast, -1), offsetBy(atMost, -1)];
  const cases = {
    eq: [[atLeast, atMost]],
    ne: [[above], [below]],
    ge: [[atLeast]],
    le: [[atMost]],
    gt: [[above]],
    lt: [[below]],
  };
  return cases[predicate.slice(-2) as keyof typeof cases];
}

export class Limits {
  /** Under these, all that was read is exact. */
  readonly conditions: Condition[] = [];
  /** The loops whose trip count is no affine function, and has a symbol instead. */
  readonly symbolic: { readonly loop: Loop; readonly counted: CountedExit }[] = [];
  readonly #root: Loop;
  readonly #unchecked: NoWrap[] = [];
  readonly #scopes = new Map<Loop, Scope>();

  constructor(root: Loop) {
    this.#root = root;
  }

  /** The scope within a loop, which the program enters if the guards hold. */
  enter(loop: Loop, outer: Scope, guards: readonly Guard[]): (Scope & { mayBeEmpty: boolean }) | MissedReason {
    const evolution = new ScalarEvolution(loop, { assume: (noWrap) => this.#unchecked.push(noWrap) });
    const evolutions = [...outer.evolutions, evolution];
    const counted = countedExitOf(evolution);
    if (!counted) return "the number of a loop's iterations is not known when it starts";
    const last = this.#lastIterationOf(counted, evolutions, outer.bounds) ?? this.#symbolFor(loop, counted);
    if (!last) return UNEVEN;
    const scope = { evolutions, bounds: [...outer.bounds, last] };
    this.#scopes.set(loop, scope);
    const mayBeEmpty = !follows(last, domainOf(outer.bounds));
    if (guards.length === 0 && mayBeEmpty) this.#assumeWithin(last, outer.bounds, 0, LARGEST_FACTOR);
    if (guards.length > 0 && !this.#skipsOnlyIfEmpty(guards, last, outer))
      return "a branch decides whether an inner loop runs";
    return { ...scope, mayBeEmpty: mayBeEmpty && guards.length > 0 };
  }

  accessOf(inst: Instruction, { evolutions, bounds }: Scope): MemoryAccess | undefined {
    const access = memoryAccessOf(inst, evolutions, bounds);
    return access && { ...access, ...this.#signed(access) };
  }

  /** An integer, modulo its width. */
  valueOf(value: Value, { evolutions }: Pick<Scope, "evolutions">): Affine | undefined {
    const affine = value.type.kind === "int" ? affineOf(value, evolutions, value.type.bits) : undefined;
    return affine && this.#signed(affine);
  }

  /** Turns what scalar evolution has assumed into conditions, and says whether it could. */
  finish(): boolean {
    for (const { loop, recurrence, least, greatest } of this.#unchecked) {
      const { evolutions, bounds } = this.#scopes.get(loop)!;
      const affine = extendOutwards({ start: recurrence.start, steps: [recurrence.step] }, evolutions.slice(0, -1), 64);
      if (!affine) return false;
      this.#assumeWithin(this.#signed(affine), bounds, least, greatest);
    }
    return true;
  }

  /** Compilers extend one size both ways. As it is not negative, the two are the same unknown. */
  #signed(affine: Affine): Affine {
    const unsigned = [affine.start, ...affine.steps]
      .flatMap(atomsOf)
      .filter(({ value, extension }) => extension === "zext" && value.type === I32);
    const atoms = new Map(unsigned.map(({ value }) => [value, atom(value)]));
    this.conditions.push(...[...atoms.values()].map(nonNegative));
    return { start: substitute(affine.start, atoms), steps: affine.steps.map((step) => substitute(step, atoms)) };
  }

  #assumeWithin(affine: Affine, bounds: Bounds, least: number, greatest: number): void {
    const [low, high] = extremesOf(affine, bounds, (step) => this.conditions.push(...fromZeroTo(step, LARGEST_FACTOR)));
    this.conditions.push(nonNegative(minus(low, constant(least))), nonNegative(minus(constant(greatest), high)));
  }

  /** Within these limits, an integer compares as its affine function does. */
  #assumeComparable(affine: Affine, bounds: Bounds, predicate: Predicate): void {
    this.#assumeWithin(affine, bounds, predicate[0] === "u" ? 0 : -LARGEST_FACTOR, LARGEST_FACTOR - 1);
  }

  #lastIterationOf(counted: CountedExit, evolutions: readonly ScalarEvolution[], outer: Bounds): Affine | undefined {
    const { counter, bound, predicate, step, bits } = counted;
    const trips = constantTripCount(counted);
    if (trips !== undefined && trips <= LARGEST_FACTOR) return invariant(constant(trips - 1n));
    if (bits < 32 || (step !== 1n && step !== -1n)) return undefined;
    const [first, end] = [counter, bound].map((value) => this.valueOf(value, { evolutions }));
    if (!first || !end) return undefined;
    const outside = ({ start, steps }: Affine): Affine => ({ start, steps: steps.slice(0, outer.length) });
    const [low, high] = step > 0n ? [outside(first), outside(end)] : [outside(end), outside(first)];
    const last = offsetBy(differenceOf(high, low), predicate !== "ne" && predicate.endsWith("e") ? 1 : 0);
    this.#assumeWithin(last, outer, -LARGEST_FACTOR, LARGEST_FACTOR - 1);
    if (predicate !== "ne") for (const side of [low, high]) this.#assumeComparable(side, outer, predicate);
    return last;
  }

  #symbolFor(loop: Loop, counted: CountedExit): Affine | undefined {
    const parts = [counted.bound, ...atomsOf(counted.recurrence.start).map(({ value }) => value)];
    if (parts.some((value) => this.#root.defines(value))) return undefined;
    this.symbolic.push({ loop, counted });
    return symbolicLastOf(loop);
  }

  /** Whether the guards of a loop all hold exactly when its last iteration is not negative. */
  #skipsOnlyIfEmpty(guards: readonly Guard[], last: Affine, outer: Scope): boolean {
    const domain = domainOf(outer.bounds);
    let entered: Affine[][] = [[]];
    for (const { condition, holds } of guards) {
      const comparison = madeBy(condition, "icmp");
      const [left, right] = comparison?.operands.map((operand) => this.valueOf(operand, outer)) ?? [];
      if (!comparison || !left || !right || laneBits(comparison.operand(0).type) < 32) return false;
      const predicate = holds ? comparison.predicate : invertPredicate(comparison.predicate);
      for (const side of [left, right]) this.#assumeComparable(side, outer.bounds, predicate);
      const difference = differenceOf(left, right);
      if (casesOf(invertPredicate(predicate), difference).some((facts) => mayAllHold([...domain, ...facts, last]))) {
        return false;
      }
      entered = entered.flatMap((before) => casesOf(predicate, difference).map((facts) => [...before, ...facts]));
    }
    return entered.every((facts) => follows(last, [...domain, ...facts]));
  }
}
