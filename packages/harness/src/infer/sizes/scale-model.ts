// A scale model of a call, on which trials are quick. Each given size is a formula in a few free variables, so that the
// order of the sizes, and the relations that they seem to have, hold whatever the variables are.
//
//   f32[600], f32[1500], f32[1000]   =>   f32[a * b], f32[b * c], f32[a * c]   with a = 3 + x, b = a + y, c = b + z
//
// A relation that is only chance does no harm, but it makes the model larger. So the simplest model is tried first.
import { gepTerms, type Instruction, type Module, uniformInt } from "@phiddle/ir";
import { elementCount } from "@phiddle/protocol";
import { dtypeSize, randomInt } from "@phiddle/protocol/buffers";
import type { EntryPoint } from "../../entry-point.ts";
import { ascending, type GivenSizes, type SizeScale, statedIn } from "./given-sizes.ts";

/** A deep nest takes long even when it is small. */
export const SCALE_MODEL_STEPS = 2_000_000;
const MAX_SIZES = 16;
const LARGEST_CONSTANT = 2 ** 16;
const LARGEST_KEPT_GAP = 2;
/** Uneven, so that sums of sizes seldom agree by chance. */
const SMALL_GAPS = [2, 3, 1, 2];
const SCATTERED_GAPS = [2, 2, 3, 3, 3, 4, 4, 6, 8, 12, 16, 32, 64, 128, 256, 1024];

/** What a scale model preserves, besides the order of the sizes and the factors of flat buffers. */
interface Fidelity {
  /** Sizes up to this stay as they are. */
  readonly kept: number;
  readonly keepsSums?: boolean;
  /** These stay, and so does being a multiple of them. */
  readonly constants?: readonly number[];
  /** Every size is a power of two, and stays one. */
  readonly doubles?: boolean;
}

/** A value for each variable. */
export type ModelPoint = readonly number[];
type SizeFormula = (point: ModelPoint) => number;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The largest divisor that is no more than the square root. */
function squarestFactor(count: number): number {
  let factor = Math.floor(Math.sqrt(count));
  while (count % factor !== 0) factor--;
  return factor;
}

/** A side of the matrix that a flat buffer may be, to judge by the other sizes. 1 if it seems to be none. */
function likelySide(count: number, others: readonly number[]): number {
  const divides = (side: number): boolean => Number.isInteger(side) && side > 1 && side < count && count % side === 0;
  // As in a matrix product, where m * k, k * n and m * n give k.
  const shared = others.flatMap((a) =>
    others
      .map((b) => Math.sqrt((count * a) / b))
      .filter((side) => a % side === 0 && side ** 2 !== count && !divides(a)),
  );
  const last = others.length === 0 ? [squarestFactor(count)] : others.map((other) => gcd(count, other));
  return [...shared, ...others.toReversed(), Math.sqrt(count), ...last].find(divides) ?? 1;
}

/** The sizes that are taken to be products, each with its factors. The first is a constant, if any divides it. */
function factorsOf(given: GivenSizes, constants: readonly number[]): Map<number, readonly [number, number]> {
  const stated = statedIn(given).filter((size) => size > 1);
  const dimensions = new Set(given.buffers.flatMap(({ shape }) => (shape.length > 1 ? shape : [])));
  const counts = new Set(given.buffers.map(({ shape }) => elementCount(shape)));
  const factors = new Map<number, readonly [number, number]>();
  for (const size of stated.filter((each) => !given.fixed.has(each))) {
    const isFlat = counts.has(size) && !dimensions.has(size);
    const grain = grainOf(size, constants);
    const side = grain === 1 && isFlat ? likelySide(size, stated.toSpliced(stated.indexOf(size), 1)) : grain;
    if (side > 1 && side < size) factors.set(size, [side, size / side]);
  }
  return factors;
}

/** The least common multiple of the constants that divide a size. */
function grainOf(size: number, constants: readonly number[]): number {
  return constants.reduce((lcm, next) => (size % next === 0 ? (lcm * next) / gcd(lcm, next) : lcm), 1);
}

export class ScaleModel {
  readonly factors: ReadonlyMap<number, readonly [number, number]>;
  readonly constants: readonly number[];
  /** The point at which each size is itself. */
  readonly real: number[] = [];
  readonly #formulas = new Map<number, SizeFormula>();
  readonly #fixed: ReadonlySet<number>;
  /** What is left of a size once its constant factor is taken out. These may be smaller than any size. */
  readonly #quotients: ReadonlySet<number>;
  readonly #fidelity: Fidelity;

  constructor(given: GivenSizes, fidelity: Fidelity) {
    const { constants = [], doubles } = fidelity;
    const stated = statedIn(given);
    const grains = stated.map((size) => grainOf(size, constants));
    const quotients = stated.map((size, index) => size / grains[index]!);
    this.factors = doubles ? new Map() : factorsOf(given, constants);
    this.constants = constants;
    this.#fidelity = fidelity;
    this.#fixed = new Set([...given.fixed, ...grains]);
    this.#quotients = new Set(quotients.filter((size) => !stated.includes(size)));
    for (const size of ascending([...stated, ...[...this.factors.values()].flat()])) {
      this.#formulas.set(size, this.#formulaOf(size));
    }
  }

  get tiny(): ModelPoint {
    return this.real.map(() => 1);
  }

  /** The second point that solutions are tried at. One that fits both here and at `tiny` is seldom a coincidence. */
  get small(): ModelPoint {
    return this.real.map((gap, variable) => Math.min(gap, SMALL_GAPS[variable % SMALL_GAPS.length]!));
  }

  /** Seeded points that lie ever farther out, but never past the real one. */
  get scattered(): ModelPoint[] {
    return SCATTERED_GAPS.map((most, seed) => this.real.map((gap, at) => Math.min(gap, randomInt(1, most, seed, at))));
  }

  scaleAt(point: ModelPoint): SizeScale {
    const scaled = new Map([...this.#formulas].map(([size, formula]) => [size, formula(point)]));
    return (size) => scaled.get(size) ?? size;
  }

  #isConstant(size: number): boolean {
    return size <= this.#fidelity.kept || this.#fixed.has(size);
  }

  /**
   * A size in terms of smaller ones, whose formulas are known. With no relation to them, it is the previous size plus a
   * variable.
   */
  #formulaOf(size: number): SizeFormula {
    if (this.#isConstant(size)) return () => size;
    const of = (other: number): SizeFormula => this.#formulas.get(other) ?? (() => other);
    const [a, b, c] = this.#relationOf(size)?.map(of) ?? [];
    if (a && b && c) return (point) => a(point) * b(point) + c(point);

    const { kept, doubles } = this.#fidelity;
    const isQuotient = this.#quotients.has(size);
    const peers = [...this.#formulas.keys()].filter(
      (other) => !this.#isConstant(other) && this.#quotients.has(other) === isQuotient,
    );
    const last = peers.at(-1) ?? (isQuotient ? 1 : kept);
    const [base, variable] = [of(last), this.real.length];
    const gap = doubles ? Math.log2(size / last) : size - last;
    const isFree = gap > LARGEST_KEPT_GAP;
    if (isFree) this.real.push(gap);
    return (point) => {
      const distance = isFree ? point[variable]! : gap;
      return doubles ? base(point) * 2 ** distance : base(point) + distance;
    };
  }

  /** `a`, `b` and `c` such that the size is `a * b + c`. */
  #relationOf(size: number): readonly number[] | undefined {
    const factors = this.factors.get(size);
    if (factors) return [...factors, 0];
    if (!this.#fidelity.keepsSums) return undefined;
    const varying = [...this.#formulas.keys()].filter((other) => !this.#isConstant(other)).toReversed();
    const operands = [1, 2, 3, 4, ...varying];
    for (const rest of [0, ...operands]) {
      const a = varying.find((other) => operands.includes((size - rest) / other));
      if (a) return [a, (size - rest) / a, rest];
    }
    return undefined;
  }
}

function constantsIn(inst: Instruction, { layout }: Module): number[] {
  if (inst.op === "getelementptr")
    return gepTerms(inst, layout).flatMap((term) => ("stride" in term ? term.stride : []));
  const numbers = inst.operands.map((operand) => Math.abs(Number(uniformInt(operand) ?? 0)));
  return ["shl", "lshr", "ashr"].includes(inst.op) ? [2 ** numbers[1]!] : numbers;
}

/** The text's constants, both as they are and as counts of elements. */
export function constantsOf({ program: { module } }: EntryPoint, { buffers }: GivenSizes): number[] {
  const units = ascending([1, ...buffers.map(({ dtype }) => dtypeSize(dtype, module.layout))]);
  const numbers = ascending(module.instructions().flatMap((inst) => constantsIn(inst, module)));
  const counts = numbers.flatMap((number) => units.map((unit) => number / unit));
  return ascending(counts.filter((count) => Number.isInteger(count) && count > 1 && count <= LARGEST_CONSTANT));
}

/** Scale models from the simplest to the most faithful. */
export function* scaleModelsOf(entryPoint: EntryPoint, given: GivenSizes): Generator<ScaleModel> {
  const stated = statedIn(given);
  if (stated.length > MAX_SIZES) return;
  const plain = new ScaleModel(given, { kept: 3 });
  yield plain;
  const related = new ScaleModel(given, { kept: 3, keepsSums: true });
  if (related.real.length < plain.real.length) yield related;
  if (stated.every((size) => Number.isInteger(Math.log2(size))))
    yield new ScaleModel(given, { kept: 2, doubles: true });
  yield new ScaleModel(given, { kept: 16, keepsSums: true, constants: constantsOf(entryPoint, given) });
}
