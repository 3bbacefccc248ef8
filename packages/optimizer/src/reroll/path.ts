// Arithmetic along one path through a loop and its remainder loops. Phis take the path's values, a loop's inductions
// their last ones, and the branches taken give equations. The only reasoning about bits is this: a value that is
// congruent to `x` and lies from 0 to `m - 1` is `x & (m - 1)`.
//
//   after a loop of `n & -4` iterations and one of `n & 3`        n iterations have run
//   after one of `n & 3` iterations, and `n - 1 <u 3`             the same
import { type Block, Flag, type Instruction, laneBits, madeBy, uniformInt, type Value } from "@phiddle/ir";
import { type Fact, isNonNegative } from "../analysis/branch-conditions.ts";
import { invertPredicate } from "../analysis/operators.ts";
import { atom, type Atom, constant, constantOf, constantTermOf, dividedBy, mapAtoms } from "../analysis/polynomial.ts";
import { minus, plus, type Polynomial, polynomialKey, times, withoutConstantTerm } from "../analysis/polynomial.ts";
import { ZERO } from "../analysis/polynomial.ts";
import type { Signedness } from "../analysis/scalar-evolution.ts";
import { type Repetition, tripsOf } from "./repetition.ts";

/** `low` is `whole` modulo a power of two. Its atom `inst` is an `and`, which is congruent to `residue`. */
interface Remainder {
  readonly whole: Polynomial;
  readonly modulus: bigint;
  readonly low: Polynomial;
  readonly inst: Instruction;
  readonly residue: Polynomial;
}

interface Range {
  readonly value: Polynomial;
  readonly least: bigint;
  readonly most: bigint;
}

const isPowerOfTwo = (number: bigint): boolean => number > 1n && (number & (number - 1n)) === 0n;
const isWide = ({ type }: Value): boolean => type.kind === "ptr" || laneBits(type) >= 64;

export class Path {
  readonly #main: Repetition;
  /** For each block on the path, the one before it. */
  readonly #previous: ReadonlyMap<Block, Block>;
  readonly #loops: readonly Repetition[];
  readonly #known: readonly Fact[];
  readonly #remainders = new Map<string, Remainder>();
  /** Each is zero, and is solved for its term of that key. */
  readonly #equations: { readonly key: string; readonly zero: Polynomial }[] = [];
  isFeasible = true;

  /** `main` is any loop near the path, and `known` holds before it. */
  constructor(
    main: Repetition,
    previous: ReadonlyMap<Block, Block>,
    loops: readonly Repetition[],
    known: readonly Fact[],
  ) {
    this.#known = known;
    this.#main = main;
    this.#previous = previous;
    this.#loops = loops;
  }

  /** Follows phis back. */
  valueOf(value: Value): Value {
    const phi = madeBy(value, "phi");
    const from = phi && this.#previous.get(phi.block);
    return phi && from ? this.valueOf(phi.incoming(from)) : value;
  }

  polynomialOf(value: Value, signedness: Signedness = "modular", loop = this.#main): Polynomial {
    const opaque = atom(value, signedness === "unsigned" ? "zext" : "sext");
    const recurrence = loop.evolution.of(value, signedness);
    if (!recurrence) return opaque;
    if (recurrence.step.size === 0) return this.resolve(recurrence.start);
    const [unit, trips] = [dividedBy(recurrence.step, loop.copies), tripsOf(loop)];
    return unit && trips ? this.resolve(plus(minus(recurrence.start, recurrence.step), times(unit, trips))) : opaque;
  }

  /** Replaces the atoms that the path knows. */
  resolve(polynomial: Polynomial): Polynomial {
    return mapAtoms(polynomial, (factor) => this.#resolveAtom(factor));
  }

  /** The power of two of which a mask keeps the multiples, given the bits that the value may have. */
  #multipleKeptBy(mask: bigint, value: Value): bigint | undefined {
    const extension = madeBy(value, "zext");
    const narrow = extension?.operand(0) ?? value;
    const lacksSign = extension?.has(Flag.nneg) || isNonNegative(narrow, this.#known);
    const multiple = BigInt.asUintN(laneBits(narrow.type) - Number(lacksSign), -mask);
    return isPowerOfTwo(multiple) ? multiple : undefined;
  }

  #resolveAtom({ value, extension }: Atom): Polynomial | undefined {
    if (extension === "zext" && isNonNegative(value, this.#known)) return this.polynomialOf(value, "signed");
    if (value.kind !== "instruction") return undefined;
    const signedness = isWide(value) ? "modular" : extension === "sext" ? "signed" : "unsigned";
    const loop = this.#loops.find(({ evolution }) => evolution.loop.contains(value.block));
    if (loop) return this.polynomialOf(value, signedness, loop);
    if (this.valueOf(value) !== value) return this.polynomialOf(this.valueOf(value), signedness);
    const mask = value.op === "and" ? uniformInt(value.operand(1)) : undefined;
    if (mask === undefined) return undefined;
    const isLow = isPowerOfTwo(mask + 1n);
    const modulus = isLow ? mask + 1n : this.#multipleKeptBy(mask, value.operand(0));
    if (!modulus) return undefined;
    const whole = this.polynomialOf(value.operand(0), signedness);
    const key = `${polynomialKey(whole)} mod ${modulus}`;
    if (!this.#remainders.has(key)) {
      const own = atom(value, extension);
      const [low, residue] = isLow ? [own, whole] : [minus(whole, own), ZERO];
      this.#remainders.set(key, { whole, modulus, low, inst: value, residue });
    }
    const { low } = this.#remainders.get(key)!;
    return isLow ? low : minus(whole, low);
  }

  /** Takes in all that is known on the path. Resolve first what will be asked about, so that its masks are known. */
  assume(facts: readonly Fact[]): void {
    const ranges: Range[] = [];
    const nonZero: Polynomial[] = [];
    for (const { condition, holds } of facts) {
      const test = madeBy(condition, "icmp");
      if (test?.operand(0).type.kind !== "int" || laneBits(test.operand(0).type) > 64) continue;
      const predicate = holds ? test.predicate : invertPredicate(test.predicate);
      const bound = uniformInt(test.operand(1));
      for (const signedness of isWide(test.operand(0)) ? (["modular"] as const) : (["signed", "unsigned"] as const)) {
        const [value, other] = test.operands.map((operand) => this.polynomialOf(operand, signedness));
        const strict = predicate.endsWith("t") ? 1n : 0n;
        if (predicate === "eq") ranges.push({ value: minus(value!, other!), least: 0n, most: 0n });
        else if (predicate === "ne") nonZero.push(minus(value!, other!));
        else if (bound === undefined) continue;
        else if (predicate === "sgt" && bound >= 0n) nonZero.push(value!);
        else if (predicate.startsWith("ul") && bound >= 0n)
          ranges.push({ value: value!, least: 0n, most: bound - strict });
        else if (predicate.startsWith("ug") && bound < 0n && signedness !== "unsigned") {
          ranges.push({ value: value!, least: bound + strict, most: -1n });
        }
      }
    }
    for (const range of ranges) {
      if (range.least === range.most) this.#equate(minus(range.value, constant(range.least)));
      const negated = { value: minus(ZERO, range.value), least: -range.most, most: -range.least };
      for (const remainder of this.#remainders.values())
        for (const side of [range, negated]) this.#place(side, remainder);
    }
    for (const { modulus, low } of this.#remainders.values()) {
      if (modulus === 2n && nonZero.some((value) => this.areEqual(value, low))) this.#equate(minus(low, constant(1)));
    }
    const knownOf = (value: Polynomial): bigint | undefined => constantOf(this.#reduce(value), 64);
    const isViolated = ({ value, least, most }: Range): boolean =>
      (knownOf(value) ?? least) < least || (knownOf(value) ?? most) > most;
    if (nonZero.some((value) => knownOf(value) === 0n) || ranges.some(isViolated)) this.isFeasible = false;
  }

  /** If a constant makes the value congruent to the whole, and brings its range within the modulus, it is the low part. */
  #place({ value, least, most }: Range, { whole, modulus, low }: Remainder): void {
    if (most - least >= modulus) return;
    const remainders = [...this.#remainders.values()].filter((other) => other.modulus % modulus === 0n);
    const residueOf = (factor: Atom): Polynomial | undefined => {
      const residue = remainders.find(({ inst }) => inst === factor.value)?.residue;
      if (residue) return mapAtoms(residue, residueOf);
      // Either extension keeps the low bits.
      const isExtended = !isWide(factor.value) && modulus <= 1n << BigInt(laneBits(factor.value.type));
      return isExtended && !this.#main.evolution.loop.defines(factor.value)
        ? this.polynomialOf(factor.value)
        : undefined;
    };
    const difference = mapAtoms(minus(whole, value), residueOf);
    if (!dividedBy(withoutConstantTerm(difference), Number(modulus))) return;
    const first = (least + constantTermOf(difference)) & (modulus - 1n);
    if (first + most - least < modulus) this.#equate(minus(plus(value, constant(first - least)), low));
  }

  #reduce(polynomial: Polynomial): Polynomial {
    return this.#equations.reduce((rest, { key, zero }) => {
      const factor = (rest.get(key)?.coefficient ?? 0n) * zero.get(key)!.coefficient;
      return minus(rest, times(zero, constant(factor)));
    }, polynomial);
  }

  #equate(polynomial: Polynomial): void {
    const zero = this.#reduce(polynomial);
    if (constantOf(zero, 64)) this.isFeasible = false;
    const key = [...zero].find(([, { coefficient, atoms }]) => atoms.length > 0 && coefficient ** 2n === 1n)?.[0];
    if (key) this.#equations.push({ key, zero });
  }

  areEqual(left: Polynomial, right: Polynomial): boolean {
    return this.#reduce(minus(left, right)).size === 0;
  }
}
