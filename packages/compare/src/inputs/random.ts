// Seeded random numbers that tend to find bugs, and the distributions that they are drawn from. Each input has one.
import {
  type Constant,
  epsilonOf,
  floatFromBits,
  floatValue,
  formatOf,
  isConstant,
  largestOf,
  leastNormalOf,
  partsOf,
  roundToFormat,
  signedValue,
} from "@phiddle/ir";
import type { Scalar } from "@phiddle/protocol";
import { floatToJson, intToJson, randomAt } from "@phiddle/protocol/buffers";
import type { Program } from "@phiddle/runtime";
import type { NumberType } from "./template.ts";

const MAX_CONSTANTS = 64;
/** How many recent numbers `echo` chooses from. */
const MAX_RECENT = 4;

type Numeric = number | bigint;
type NumberSource = (type: NumberType) => Numeric;

/** Called once for each slot, so that the numbers of a slot can be correlated. */
export type Distribution = (rng: Rng) => NumberSource;

/** The constants in the programs' instructions and `range` attributes, as a fuzzer's dictionary. */
export function constantsOf(programs: readonly Program[]): Numeric[] {
  const numbersOf = (constant: Constant): Numeric[] => {
    if (constant.kind === "int") return [signedValue(constant)];
    if (constant.kind === "float") return [floatValue(constant) ?? 0];
    return partsOf(constant).flatMap(numbersOf);
  };
  const written = programs.flatMap(({ module }) => module.definitions().filter(({ isHidden }) => !isHidden));
  const attrs = written.flatMap((fn) => [fn.returnAttrs, ...fn.params.map((param) => param.attrs)]);
  const operands = written.flatMap((fn) => fn.instructions().flatMap((inst) => inst.operands));
  const bounds = attrs.flatMap(({ ranges = [] }) => ranges.flat());
  return [...new Set([...operands.filter(isConstant).flatMap(numbersOf), ...bounds])].slice(0, MAX_CONSTANTS);
}

function toJson(number: Numeric, type: NumberType): Scalar {
  if (type.kind === "float") return floatToJson(roundToFormat(formatOf(type), Number(number)));
  const whole = typeof number === "bigint" ? number : BigInt(Number.isFinite(number) ? Math.trunc(number) : 0);
  return intToJson(BigInt.asIntN(type.bits, whole), type.bits);
}

/** The search's one source of randomness. The seed is fixed, so a comparison always tries the same inputs. */
export class Rng {
  readonly #constants: readonly Numeric[];
  readonly #recent: Numeric[] = [0];
  #drawn = 0;
  #counter = 0;

  constructor(constants: readonly Numeric[]) {
    this.#constants = constants.length > 0 ? constants : [0];
  }

  numbers(distribution: Distribution, type: NumberType, count: number): Scalar[] {
    const draw = distribution(this);
    return Array.from({ length: count }, () => {
      const number = draw(type);
      this.#recent[this.#drawn++ % MAX_RECENT] = number;
      return toJson(number, type);
    });
  }

  /** Uniform in [0, 1). */
  fraction(): number {
    return randomAt(1, this.#counter++);
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  pick<T>(options: readonly T[]): T {
    return options[this.between(0, options.length - 1)]!;
  }

  /** Any pattern of bits. */
  randomBits(type: NumberType): Numeric {
    let bits = 0n;
    for (let drawn = 0; drawn < type.bits; drawn += 32) bits = (bits << 32n) | BigInt(this.between(0, 2 ** 32 - 1));
    bits = BigInt.asUintN(type.bits, bits);
    return type.kind === "int" ? bits : floatFromBits(formatOf(type), bits);
  }

  /** A number of moderate size, which seldom overflows. */
  moderate(type: NumberType): number {
    return type.kind === "int" ? this.between(-100, 100) : this.between(-1000, 1000) / this.pick([1000, 100]);
  }

  /** A boundary value of the type, such as 0, the least integer, a power of two, an infinity or a NaN. */
  edge(type: NumberType): Numeric {
    const sign = this.pick([1, -1]);
    if (type.kind === "int") {
      const power = 1n << BigInt(this.between(0, type.bits - 1));
      const least = 1n << BigInt(type.bits - 1);
      const nearPower = BigInt(sign) * power + BigInt(this.between(-1, 1));
      return this.pick([0n, 1n, -1n, least, least - 1n, least + 1n, BigInt(this.between(0, type.bits)), nearPower]);
    }
    const format = formatOf(type);
    const [epsilon, least] = [epsilonOf(format), leastNormalOf(format)];
    const power = 2 ** this.pick([7, 8, 15, 16, 24, 31, 32, 53, 63, 64]);
    const limits = [least, least * epsilon, largestOf(format), 1 / epsilon, 1 + epsilon, power];
    return (
      sign * this.pick([0, 0, 1, 0.5, this.between(0, 3) + 0.5, Infinity, NaN, this.pick(limits), this.pick(limits)])
    );
  }

  /** One of the programs' constants, or a neighbour. */
  constant(type: NumberType): Numeric {
    const constant = this.pick(this.#constants);
    if (type.kind === "float" || this.fraction() < 0.7) return this.#near(constant, type);
    // What a mask, a shift or a sum with another constant makes of it.
    const a = BigInt(toJson(constant, type));
    const b = BigInt(toJson(this.pick(this.#constants), type));
    const shift = BigInt.asUintN(6, b);
    return this.#near(this.pick([a + b, a - b, a ^ b, a * b, a / (b || 1n), a << shift, 1n << shift, ~a]), type);
  }

  /** A recently drawn number or a neighbour, since branches often test two inputs for equality. */
  echo(type: NumberType): Numeric {
    return this.#near(this.pick(this.#recent), type);
  }

  #near(number: Numeric, type: NumberType): Numeric {
    const [sign, step] = [this.pick([1, 1, 1, -1]), this.pick([0, 0, 1, -1])];
    if (type.kind === "int") return BigInt(sign) * BigInt(toJson(number, type)) + BigInt(step);
    return sign * Number(number) * (1 + step * epsilonOf(formatOf(type)));
  }
}

const small: Distribution = (rng) => () => rng.between(-2, 2);

const edges: Distribution = (rng) => (type) => rng.edge(type);

const constants: Distribution = (rng) => (type) => rng.constant(type);

const randomBits: Distribution = (rng) => (type) => rng.randomBits(type);

const positive: Distribution = (rng) => () => rng.between(1, 8);
const moderate: Distribution = (rng) => (type) => rng.moderate(type);

const echoes: Distribution = (rng) => (type) => rng.echo(type);

export const mixed: Distribution = (rng) => (type) =>
  rng.pick([small, edges, constants, randomBits, moderate, echoes])(rng)(type);

/** Nearly all one number, so that a sum, a product or a bitwise reduction still shows each exception. */
const sparse: Distribution = (rng) => {
  const [usual, share] = [rng.pick([0, 0, 1, -1]), rng.pick([0.003, 0.03, 0.25])];
  const unusual = rng.pick([small, moderate, mixed])(rng);
  return (type) => (rng.fraction() < share ? unusual(type) : usual);
};

const uniform: Distribution = (rng) => {
  let number: Numeric | undefined;
  return (type) => (number ??= rng.pick([small, edges])(rng)(type));
};

/**
 * Simplest first, as a large kernel gets only a few inputs. The count is odd, so that alternating templates each meet
 * them all.
 */
export const DISTRIBUTIONS: readonly Distribution[] = [
  small,
  (rng) => () => rng.between(-9, -1),
  () => () => 0,
  moderate,
  (rng) => () => rng.pick([1, -1, 1, -1, 2, -2]),
  sparse,
  randomBits,
  mixed,
  positive,
  edges,
  constants,
  uniform,
  mixed,
];

export const MODERATE_DISTRIBUTIONS: readonly Distribution[] = [small, positive, moderate];
