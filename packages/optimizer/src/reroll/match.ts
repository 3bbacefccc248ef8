// Matches the iteration of a remainder loop, or one that has been peeled off, against that of the main loop.
import type { Instruction, Value } from "@phiddle/ir";
import { isCommutative } from "../analysis/operators.ts";
import { minus, type Polynomial } from "../analysis/polynomial.ts";
import type { Occurrence } from "./copy-reader.ts";
import type { CarriedValue, Iteration } from "./iteration.ts";
import type { Path } from "./path.ts";
import { type AffineTerm, type Operation, type Term, weaken } from "./terms.ts";

/** A loop, or with nothing `carried` a block. */
export type Segment = Pick<Iteration, "effects" | "liveOuts"> & Partial<Pick<Iteration, "carried">>;

/** How things stand when a segment begins. */
export interface Progress {
  readonly path: Path;
  /** For each variable of the main loop, the values that hold it. */
  readonly holders: ReadonlyMap<Term, ReadonlySet<Value>>;
  valueOf(induction: AffineTerm): Polynomial;
}

export interface Match {
  /** The main loop's effects, with the places where the segment does them. */
  readonly effects: ReadonlyMap<Operation, readonly Occurrence[]>;
  /** As the segment leaves them. */
  readonly holders: Progress["holders"];
}

/** The main loop's operations lose the flags that the segment's lack. */
export function matchSegment(main: Iteration, segment: Segment, progress: Progress): Match | undefined {
  const { path, holders } = progress;
  const known = new Map<string, boolean>();
  const sources = new Map<Term, Instruction>([...segment.liveOuts].map(([inst, term]) => [term, inst]));
  const holds = (variable: Term, value: Value): boolean => holders.get(variable)!.has(path.valueOf(value));
  const counterparts = new Map<Term, CarriedValue>();
  for (const { term } of main.carried) {
    const taken = new Set(counterparts.values());
    const own = segment.carried?.find(
      (other) =>
        !taken.has(other) &&
        other.term.type === term.type &&
        other.first.index === undefined &&
        holds(term, other.first.source),
    );
    if (own) counterparts.set(term, own);
  }

  function isInduction(term: AffineTerm, other: Term): boolean {
    if (other.kind === "affine") {
      return (
        minus(term.step, other.step).size === 0 && path.areEqual(progress.valueOf(term), path.resolve(other.start))
      );
    }
    const value = other.kind === "invariant" ? other.source : sources.get(other);
    return !segment.carried && value !== undefined && path.areEqual(progress.valueOf(term), path.polynomialOf(value));
  }

  function isOperation(term: Operation, other: Operation): boolean {
    const [mine, theirs] = [term.details, other.details];
    if (term.op !== other.op || mine.predicate !== theirs.predicate || mine.elementType !== theirs.elementType)
      return false;
    if (term.guard && other.guard ? !matches(term.guard, other.guard) : term.guard !== other.guard) return false;
    const pairUp = (operands: readonly Term[]): boolean =>
      operands.length === term.operands.length &&
      term.operands.every((operand, index) => matches(operand, operands[index]!));
    const isSame = pairUp(other.operands) || (isCommutative(term.op) && pairUp(other.operands.toReversed()));
    if (isSame) weaken(term, theirs);
    return isSame;
  }

  function compare(term: Term, other: Term): boolean {
    switch (term.kind) {
      case "affine":
        return isInduction(term, other);
      case "invariant":
        return other.kind === "invariant" && other.source === term.source && other.index === term.index;
      case "carried":
        if (segment.carried) return counterparts.get(term)?.term === other;
        return other.kind === "invariant" && holds(term, other.source);
      case "operation":
        return other.kind === "operation" && isOperation(term, other);
    }
  }

  function matches(term: Term, other: Term): boolean {
    const key = `${term.id} ${other.id}`;
    if (!known.has(key)) known.set(key, term.type === other.type && compare(term, other));
    return known.get(key)!;
  }

  const effects = new Map<Operation, readonly Occurrence[]>();
  const unmatched = new Set(segment.effects.keys());
  for (const effect of main.effects.keys()) {
    const [other, ...more] = [...unmatched].filter((candidate) => matches(effect, candidate));
    if (!other || more.length > 0) return undefined;
    unmatched.delete(other);
    effects.set(effect, segment.effects.get(other)!);
  }
  if (unmatched.size > 0) return undefined;
  const after = new Map<Term, Set<Value>>();
  for (const { term, next } of main.carried) {
    const own = counterparts.get(term);
    if (segment.carried && !(own && matches(next, own.next))) return undefined;
    after.set(term, new Set([...segment.liveOuts].flatMap(([inst, other]) => (matches(next, other) ? [inst] : []))));
  }
  return { effects, holders: after };
}
