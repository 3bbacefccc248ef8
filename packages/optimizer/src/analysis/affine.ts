// An address as a function of the iterations of all the loops around it.
import { laneBits, type Value } from "@phiddle/ir";
import { layoutOf } from "./accesses.ts";
import { add, fixed, multiply, type Evolution, type Recurrence } from "./evolution.ts";
import { atom, constant, ZERO, type Atom, type Polynomial } from "./polynomial.ts";

/** `start`, plus each loop's iteration times its step, outermost first. None of the loops defines an atom. */
export interface Affine {
  readonly start: Polynomial;
  readonly steps: readonly Polynomial[];
}

function recurrenceOfAtom({ value, extension }: Atom, evolution: Evolution): Recurrence | undefined {
  if (value.type.kind === "ptr") return evolution.of(value);
  if (!evolution.loop.defines(value)) return fixed(atom(value, extension));
  if (laneBits(value.type) >= layoutOf(value).indexBits()) return evolution.of(value);
  return evolution.of(value, extension === "sext" ? "signed" : "unsigned");
}

function recurrenceOf(polynomial: Polynomial, evolution: Evolution): Recurrence | undefined {
  let sum: Recurrence | undefined = fixed(ZERO);
  for (const { coefficient, atoms } of polynomial.values()) {
    const factors = atoms.map((factor) => recurrenceOfAtom(factor, evolution));
    sum = add(sum, factors.reduce(multiply, fixed(constant(coefficient))));
  }
  return sum;
}

/** `evolutions` are those of the loops around the pointer's use, outermost first. */
export function affineOf(pointer: Value, evolutions: readonly Evolution[]): Affine | undefined {
  let start = atom(pointer);
  let steps: Polynomial[] = [];
  for (const evolution of evolutions.toReversed()) {
    const recurrence = recurrenceOf(start, evolution);
    const inner = steps.map((step) => recurrenceOf(step, evolution));
    if (!recurrence || !inner.every((step) => step?.step.size === 0)) return undefined;
    start = recurrence.start;
    steps = [recurrence.step, ...inner.map((step) => step!.start)];
  }
  return { start, steps };
}
