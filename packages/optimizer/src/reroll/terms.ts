// Terms: what one iteration of a loop computes, as a graph of scalar expressions. They are hash-consed, so two
// computations are the same exactly if their terms are one object.
import { type Details, FAST_MATH, type Op, POISON_FLAGS, type Type, type Value } from "@phiddle/ir";
import { isCommutative } from "../analysis/operators.ts";
import { polynomialKey } from "../analysis/polynomial.ts";
import type { AddRecurrence } from "../analysis/scalar-evolution.ts";
import type { LaneRef } from "../combine/vectors.ts";

interface Interned {
  readonly id: number;
  readonly type: Type;
}

/** An integer or a pointer that moves in equal steps, or not at all. */
export interface AffineTerm extends Interned, AddRecurrence {
  readonly kind: "affine";
}

/** Any other value from outside the loop. */
interface InvariantTerm extends Interned, LaneRef {
  readonly kind: "invariant";
}

/** What the iteration before left in a variable. */
export interface CarriedTerm extends Interned {
  readonly kind: "carried";
}

export interface Operation extends Interned {
  readonly kind: "operation";
  readonly op: Op;
  readonly operands: readonly Term[];
  /** It runs only if this holds, and is poison otherwise. Pure operations have none. */
  readonly guard: Term | undefined;
  /** Only what is true of every instruction that the term stands for. */
  readonly details: Partial<Details>;
}

export type Term = AffineTerm | InvariantTerm | CarriedTerm | Operation;

export const isTerm = (item: Term | Value): item is Term =>
  ["affine", "invariant", "carried", "operation"].includes(item.kind);

export function weaken({ details }: Operation, other: Partial<Details>): void {
  details.flags = (details.flags ?? 0) & (other.flags ?? 0) & (POISON_FLAGS | FAST_MATH);
  details.align = Math.min(details.align ?? 1, other.align ?? 1);
}

export class TermTable {
  readonly #terms = new Map<string, Term>();

  affine(type: Type, { start, step }: AddRecurrence): AffineTerm {
    const key = `${type.id}{${polynomialKey(start)},${polynomialKey(step)}`;
    return this.#intern(key, (id) => ({ kind: "affine", id, type, start, step }));
  }

  invariant(type: Type, lane: LaneRef): Term {
    return this.#intern(`${lane.source.id}[${lane.index}`, (id) => ({ kind: "invariant", id, type, ...lane }));
  }

  /** A new variable. */
  carried(type: Type): CarriedTerm {
    return this.#intern(`#${this.#terms.size}`, (id) => ({ kind: "carried", id, type }));
  }

  operation(op: Op, type: Type, operands: readonly Term[], details: Partial<Details> = {}, guard?: Term): Operation {
    const ids = operands.map(({ id }) => id);
    if (isCommutative(op)) ids.sort((a, b) => a - b);
    const key = `${op} ${type.id} ${details.predicate} ${details.elementType?.id} ${guard?.id} ${ids.join()}`;
    const term = this.#intern<Operation>(key, (id) => ({ kind: "operation", id, op, type, operands, guard, details }));
    weaken(term, details);
    return term;
  }

  #intern<T extends Term>(key: string, make: (id: number) => T): T {
    let term = this.#terms.get(key);
    if (!term) this.#terms.set(key, (term = make(this.#terms.size)));
    return term as T;
  }
}
