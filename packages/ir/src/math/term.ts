// The notation in which formulas are written. A term is an IR value, a scalar or a vector, and each method builds one
// instruction, with no flags: so a formula gives the same bits wherever it runs.
import { numberOf } from "../constants.ts";
import type { Builder } from "../edit/builder.ts";
import { intsLike } from "../edit/idioms.ts";
import { EXPONENT_BIAS, formatOf, FRACTION_BITS } from "../floats.ts";
import type { Value } from "../module.ts";
import type { Op, Predicate } from "../ops.ts";
import { F32, F64, laneBits, laneType, type Type, withLaneType } from "../types.ts";

/** A number stands for a constant of the other operand's type. */
export type Operand = Term | number | bigint;

/** A longer polynomial is split into its even and odd terms, which halves its chain of dependences. */
const LONGEST_CHAIN = 6;

export class Term {
  readonly value: Value;
  readonly #builder: Builder;

  constructor(builder: Builder, value: Value) {
    this.#builder = builder;
    this.value = value;
  }

  get isDouble(): boolean {
    return laneType(this.value.type) === F64;
  }

  get #isFloat(): boolean {
    return laneType(this.value.type).kind === "float";
  }

  get fractionBits(): number {
    return FRACTION_BITS[formatOf(this.value.type)];
  }

  get bias(): number {
    return EXPONENT_BIAS[formatOf(this.value.type)];
  }

  /** The operand as a term of this one's type. */
  like(operand: Operand): Term {
    return operand instanceof Term ? operand : this.#of(numberOf(this.value.type, operand));
  }

  #of(value: Value): Term {
    return new Term(this.#builder, value);
  }

  unary(op: Op): Term {
    return this.#of(this.#builder.unary(op, this.value));
  }

  binary(op: Op, other: Operand): Term {
    return this.#of(this.#builder.binary(op, this.value, this.like(other).value));
  }

  plus(other: Operand): Term {
    return this.binary(this.#isFloat ? "fadd" : "add", other);
  }

  minus(other: Operand): Term {
    return this.binary(this.#isFloat ? "fsub" : "sub", other);
  }

  times(other: Operand): Term {
    return this.binary("fmul", other);
  }

  over(other: Operand): Term {
    return this.binary("fdiv", other);
  }

  abs(): Term {
    return this.unary("fabs");
  }

  is(predicate: Predicate, other: Operand): Term {
    return this.#of(this.#builder.compare(predicate, this.value, this.like(other).value));
  }

  /** This, but `other` where the condition holds. */
  unless(condition: Term, other: Operand): Term {
    return this.#of(this.#builder.select(condition.value, this.like(other).value, this.value));
  }

  /** These three keep a NaN. */
  atMost(bound: number): Term {
    return this.unless(this.is("ogt", bound), bound);
  }

  atLeast(bound: number): Term {
    return this.unless(this.is("olt", bound), bound);
  }

  within(least: number, most: number): Term {
    return this.atLeast(least).atMost(most);
  }

  cast(op: Op, lane: Type): Term {
    return this.#of(this.#builder.cast(op, this.value, withLaneType(this.value.type, lane)));
  }

  toDouble(): Term {
    return this.cast("fpext", F64);
  }

  toSingle(): Term {
    return this.cast("fptrunc", F32);
  }

  /** A float as the integer of its bits. */
  bits(): Term {
    const { type } = this.value;
    return this.#of(this.#builder.cast("bitcast", this.value, intsLike(type, laneBits(type))));
  }

  /** The float of which this integer is the bits. */
  asFloat(): Term {
    return this.cast("bitcast", laneBits(this.value.type) === 64 ? F64 : F32);
  }

  /** The float, cut to so many significant bits. By default, the product of two such floats is exact. */
  leading(count = (this.fractionBits + 1) >> 1): Term {
    const mask = -1n << BigInt(this.fractionBits + 1 - count);
    return this.bits().binary("and", mask).asFloat();
  }

  /** The value here of a polynomial, whose constant term comes first. */
  polynomial(coefficients: readonly number[]): Term {
    const [constant, ...rest] = coefficients as [number, ...number[]];
    if (rest.length === 0) return this.like(constant);
    if (rest.length <= LONGEST_CHAIN) return this.polynomial(rest).times(this).plus(constant);
    const square = this.times(this);
    const half = (parity: number): Term => square.polynomial(rest.filter((_, power) => power % 2 === parity));
    return half(1).times(this).plus(half(0)).times(this).plus(constant);
  }
}

/** A whole number, rounded by adding so large a constant that it ends up in the sum's lowest bits. */
export interface Rounded {
  readonly whole: Term;
  /** Its lowest bits are those of the whole number plus the offset. */
  readonly bits: Term;
}

export function round(x: Term, offset = 0): Rounded {
  const shifter = 1.5 * 2 ** x.fractionBits + offset;
  const shifted = x.plus(shifter);
  return { whole: shifted.minus(shifter), bits: shifted.bits() };
}
