// Scalar evolution: an integer or a pointer as a function of its loop's iteration number. This is the linear case of
// chains of recurrences (Bachmann, Wang and Zima), which LLVM writes `{start,+,step}`. Both parts are polynomials in
// loop-invariant values.
//
//   %i = phi i64 [0, %entry], [%next, %loop]           {0,+,1}
//   %next = add nsw i64 %i, 1                          {1,+,1}
//   %q = getelementptr float, ptr %p, i64 %i           {%p,+,4}
//
// An answer holds wherever the value is not poison, which is what lets it rely on `nsw` and `nuw`. The step must be
// loop-invariant, so `i * i` has no answer. Nor has a deep or large expression.
import {
  Flag,
  gepTerms,
  type Instruction,
  laneBits,
  type Loop,
  signedValue,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { exitTestOf, latchOf } from "../cfg/loop-form.ts";
import { layoutOf } from "./accesses.ts";
import type { Affine } from "./affine.ts";
import {
  atom,
  type Atom,
  atomsOf,
  constant,
  constantOf,
  minus,
  plus,
  type Polynomial,
  times,
  ZERO,
} from "./polynomial.ts";

const DEEPEST = 16;
const MAX_ATOMS = 12;

/** In iteration `k`, from 0, the value is `start + k * step`. The atoms of both are loop-invariant. */
export interface AddRecurrence {
  readonly start: Polynomial;
  readonly step: Polynomial;
}

/**
 * A `modular` recurrence may wrap: it is right only modulo the value's width. The others give the exact signed or
 * unsigned value, and so survive an extension.
 */
export type Signedness = "modular" | "signed" | "unsigned";

const NO_WRAP = { modular: 0, signed: Flag.nsw, unsigned: Flag.nuw };

export const fixed = (start: Polynomial): AddRecurrence => ({ start, step: ZERO });
const opaque = (value: Value, signedness: Signedness): AddRecurrence =>
  fixed(atom(value, signedness === "unsigned" ? "zext" : "sext"));

export const valueAt = ({ start, step }: AddRecurrence, iteration: Polynomial): Polynomial =>
  plus(start, times(step, iteration));

export function add(left: AddRecurrence | undefined, right: AddRecurrence | undefined): AddRecurrence | undefined {
  return left && right && { start: plus(left.start, right.start), step: plus(left.step, right.step) };
}

export function multiply(left: AddRecurrence | undefined, right: AddRecurrence | undefined): AddRecurrence | undefined {
  if (!left || !right || (left.step.size > 0 && right.step.size > 0)) return undefined;
  const step = plus(times(left.step, right.start), times(left.start, right.step));
  return { start: times(left.start, right.start), step };
}

const scale = (recurrence: AddRecurrence | undefined, factor: bigint | number): AddRecurrence | undefined =>
  multiply(recurrence, fixed(constant(factor)));

const isSmall = ({ start, step }: AddRecurrence): boolean => atomsOf(start).length + atomsOf(step).length <= MAX_ATOMS;

/** That a recurrence of a loop, taken as exact, stays within some limits. */
export interface NoWrap {
  readonly loop: Loop;
  readonly recurrence: AddRecurrence;
  readonly least: number;
  readonly greatest: number;
}

interface EvolutionOptions {
  /** The phi whose step is being solved for. Meanwhile it is an atom, and the header's other phis are unknown. */
  readonly solving?: Instruction;
  /** If given, a 32-bit value that may wrap is taken not to, and this must see to it. */
  readonly assume?: (noWrap: NoWrap) => void;
}

const LOW_WORD = 2n ** 32n - 1n;

/** For a loop in the canonical form that `changeLoops` gives. Answers are cached, so editing the loop outdates them. */
export class ScalarEvolution {
  readonly loop: Loop;
  readonly #solving: Instruction | undefined;
  readonly #assume: EvolutionOptions["assume"];
  readonly #known = new Map<string, AddRecurrence | undefined>();
  #depth = 0;

  constructor(loop: Loop, { solving, assume }: EvolutionOptions = {}) {
    this.loop = loop;
    this.#solving = solving;
    this.#assume = assume;
  }

  of(value: Value, signedness: Signedness = "modular"): AddRecurrence | undefined {
    if (value.type.kind !== "int" && value.type.kind !== "ptr") return undefined;
    if (value.kind === "int") return fixed(constant(signedness === "unsigned" ? value.value : signedValue(value)));
    if (value.kind !== "instruction" || value === this.#solving) return opaque(value, signedness);
    const key = `${value.id}${signedness}`;
    if (!this.#known.has(key)) {
      const found = ++this.#depth <= DEEPEST ? this.#analyse(value, signedness) : undefined;
      this.#depth--;
      const otherwise = this.loop.contains(value.block) ? undefined : opaque(value, signedness);
      this.#known.set(key, found && isSmall(found) ? found : otherwise);
    }
    return this.#known.get(key);
  }

  /** The exact value of an integer that is about to be extended. */
  extended(value: Value, signedness: "signed" | "unsigned"): AddRecurrence | undefined {
    return this.of(value, signedness) ?? (laneBits(value.type) === 32 ? this.#ifInWord(value, signedness) : undefined);
  }

  #ifInWord(value: Value, signedness: Signedness): AddRecurrence | undefined {
    const recurrence = this.#assume && this.loop.defines(value) ? this.of(value) : undefined;
    const least = signedness === "signed" ? -(2 ** 31) : 0;
    if (recurrence) this.#assume!({ loop: this.loop, recurrence, least, greatest: 2 ** 31 - 1 });
    return recurrence;
  }

  #analyse(inst: Instruction, signedness: Signedness): AddRecurrence | undefined {
    switch (inst.op) {
      case "phi":
        return inst.block === this.loop.header && !this.#solving ? this.#ofPhi(inst, signedness) : undefined;
      case "getelementptr":
        return this.#ofAddress(inst);
      case "sext":
        return signedness === "unsigned" ? undefined : this.extended(inst.operand(0), "signed");
      case "zext":
        return (
          (inst.has(Flag.nneg) && this.of(inst.operand(0), "signed")) || this.extended(inst.operand(0), "unsigned")
        );
      case "and":
        return uniformInt(inst.operand(1)) === LOW_WORD ? this.#ifInWord(inst.operand(0), "unsigned") : undefined;
      case "or":
        if (!inst.has(Flag.disjoint)) return undefined;
        return add(this.of(inst.operand(0), signedness), this.of(inst.operand(1), signedness));
      case "xor":
        if (signedness === "unsigned" || uniformInt(inst.operand(1)) !== -1n) return undefined;
        return add(fixed(constant(-1)), scale(this.of(inst.operand(0), signedness), -1));
      default:
        if (inst.has(NO_WRAP[signedness])) return this.#ofArithmetic(inst, signedness);
        return (
          this.#ifNextCount(inst, signedness) ?? (signedness === "unsigned" ? this.#ifNeverNegative(inst) : undefined)
        );
    }
  }

  #ofArithmetic(inst: Instruction, signedness: Signedness): AddRecurrence | undefined {
    const operand = (index: number): AddRecurrence | undefined => this.of(inst.operand(index), signedness);
    switch (inst.op) {
      case "trunc":
        return operand(0);
      case "add":
        return add(operand(0), operand(1));
      case "sub":
        return add(operand(0), scale(operand(1), -1));
      case "mul":
        return multiply(operand(0), operand(1));
      case "shl": {
        const count = uniformInt(inst.operand(1)) ?? -1n;
        return count >= 0n && count < laneBits(inst.type) ? scale(operand(0), 1n << count) : undefined;
      }
      default:
        return undefined;
    }
  }

  #ofAddress(gep: Instruction): AddRecurrence | undefined {
    const layout = layoutOf(gep);
    return gepTerms(gep, layout).reduce(
      (address, term) => {
        if ("offset" in term) return add(address, fixed(constant(term.offset)));
        const isNarrow = laneBits(term.index.type) < layout.indexBits();
        return add(address, scale(isNarrow ? this.extended(term.index, "signed") : this.of(term.index), term.stride));
      },
      this.of(gep.operand(0)),
    );
  }

  #ofPhi(phi: Instruction, signedness: Signedness): AddRecurrence | undefined {
    const start = this.of(phi.incoming(this.loop.preheader!), signedness)!.start;
    const next = new ScalarEvolution(this.loop, { solving: phi }).of(phi.incoming(latchOf(this.loop)), signedness);
    const step = next && minus(next.start, opaque(phi, signedness).start);
    if (step && atomsOf(step).every(({ value }) => value !== phi)) return { start, step };
    if (signedness === "modular") return undefined;
    return (
      this.#ifStoppedInTime(phi, signedness) ?? (signedness === "unsigned" ? this.#ifNeverNegative(phi) : undefined)
    );
  }

  /** A recurrence with a constant start and step that are not negative is the same signed and unsigned. */
  #ifNeverNegative(inst: Instruction): AddRecurrence | undefined {
    const signed = this.of(inst, "signed");
    const parts = signed && [...signed.start.values(), ...signed.step.values()];
    return parts?.every((term) => term.coefficient > 0n && term.atoms.length === 0) ? signed : undefined;
  }

  /** If a counter cannot wrap, neither can the sum that steps it. */
  #ifNextCount(inst: Instruction, signedness: Signedness): AddRecurrence | undefined {
    if (!this.loop.contains(inst.block)) return undefined;
    const phi = inst.users.find((user) => user.op === "phi" && user.block === this.loop.header);
    if (phi?.incoming(latchOf(this.loop)) !== inst) return undefined;
    return add(this.#ifStoppedInTime(phi, signedness), fixed(constant(1)));
  }

  /** A counter that goes up by one from a small constant, while it is less than something, cannot wrap. */
  #ifStoppedInTime(phi: Instruction, signedness: Signedness): AddRecurrence | undefined {
    const test = exitTestOf(this.loop);
    if (test?.predicate !== (signedness === "signed" ? "slt" : "ult")) return undefined;
    const counter = test.counter === phi.incoming(latchOf(this.loop)) ? this.of(phi) : undefined;
    const bits = laneBits(phi.type);
    const start = counter && constantOf(counter.step, bits) === 1n ? constantOf(counter.start, bits) : undefined;
    if (start === undefined || start < 0n || BigInt.asIntN(bits, start + 1n) < 0n) return undefined;
    return { start: constant(start), step: constant(1) };
  }
}

// Affine values: the add recurrences of all the loops around a use, combined.

function recurrenceOfAtom(
  { value, extension }: Atom,
  evolution: ScalarEvolution,
  bits: number,
): AddRecurrence | undefined {
  if (value.type.kind === "ptr") return evolution.of(value);
  if (!evolution.loop.defines(value)) return fixed(atom(value, extension));
  if (laneBits(value.type) >= bits) return evolution.of(value);
  return evolution.extended(value, extension === "sext" ? "signed" : "unsigned");
}

function recurrenceOf(polynomial: Polynomial, evolution: ScalarEvolution, bits: number): AddRecurrence | undefined {
  let sum: AddRecurrence | undefined = fixed(ZERO);
  for (const { coefficient, atoms } of polynomial.values()) {
    const factors = atoms.map((factor) => recurrenceOfAtom(factor, evolution, bits));
    sum = add(sum, factors.reduce(multiply, fixed(constant(coefficient))));
  }
  return sum;
}

/**
 * A value modulo `2 ** bits`, or `undefined` if it is not affine. `evolutions` are those of the loops around its use,
 * outermost first.
 */
export function affineOf(value: Value, evolutions: readonly ScalarEvolution[], bits: number): Affine | undefined {
  const innermost = evolutions.at(-1)!.of(value);
  return (
    innermost && extendOutwards({ start: innermost.start, steps: [innermost.step] }, evolutions.slice(0, -1), bits)
  );
}

/** Adds the steps of more loops, which are around those that it has. */
export function extendOutwards(
  { start, steps }: Affine,
  evolutions: readonly ScalarEvolution[],
  bits: number,
): Affine | undefined {
  for (const evolution of evolutions.toReversed()) {
    const recurrence = recurrenceOf(start, evolution, bits);
    const inner = steps.map((step) => recurrenceOf(step, evolution, bits));
    if (!recurrence || !inner.every((step) => step?.step.size === 0)) return undefined;
    start = recurrence.start;
    steps = [recurrence.step, ...inner.map((step) => step!.start)];
  }
  return { start, steps };
}
