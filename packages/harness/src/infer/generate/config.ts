// An input configuration: the integers, the dynamic sizes and the range of the data. These are what the search varies.
import { Fault, type IntType, type IrFunction, memberCount, memberType, type Type, typeText } from "@phiddle/ir";
import type { Fill, JsonValue, Scalar } from "@phiddle/protocol";
import { intToJson, randomFloat, randomInt } from "@phiddle/protocol/buffers";

type FillInterval = readonly [low: number, high: number];

interface DataRanges {
  readonly floats: FillInterval;
  readonly bytes: FillInterval;
  readonly ints: FillInterval;
  /** For a float that stands alone, such as a scale. */
  readonly factor: number;
}

export const ALL_ONES: DataRanges = { floats: [1, 1], bytes: [1, 1], ints: [1, 1], factor: 1 };

/**
 * From the most revealing to the least likely to fault. The second suits indices and logarithms, the third shifts and
 * divisors.
 */
export const DATA_RANGES: readonly DataRanges[] = [
  { floats: [-1, 1], bytes: [-128, 127], ints: [-50, 50], factor: 2 },
  { floats: [0.125, 2], bytes: [0, 31], ints: [0, 31], factor: 0.5 },
  { floats: [1, 4], bytes: [1, 3], ints: [1, 3], factor: 3 },
  { floats: [0, 1], bytes: [0, 3], ints: [0, 3], factor: -1.5 },
  ALL_ONES,
  { floats: [0, 0], bytes: [0, 0], ints: [0, 0], factor: 0 },
];

/** The sizes to try, in order. 67 reaches both a vector loop and its remainder. */
export const SIZES = [32, 67, 8, 3, 1, 64, 256, 2, 0];
/** The largest value tried for an integer that may be a length. A larger one only makes a trial time out. */
export const LARGEST_LENGTH = 4096;
/** Values for a function of scalars. They differ, so that the result shows which operand went where. */
export const OPERANDS = [12, 5, 3, 7, 2, 9];

export interface InputConfig {
  /** The value of each integer parameter, by its id. */
  readonly integers: readonly bigint[];
  /** For dynamic dimensions, ranges, and the lengths that a struct holds beside its pointers. */
  readonly size: number;
  /** A parameter whose dynamic dimensions are `size` squared, as the input of a convolution may need. */
  readonly larger?: number;
  /** By parameter and axis, the dynamic sizes that are not `size`. */
  readonly shapes?: readonly (readonly (number | undefined)[])[];
  readonly data: DataRanges;
}

/** Deals the values out to the integer parameters, cyclically. */
export function chooseIntegers(fn: IrFunction, values: readonly number[]): bigint[] {
  const integerParams = fn.params.filter(({ type }) => type.kind === "int");
  return fn.params.map((param) => BigInt(values.at(integerParams.indexOf(param) % values.length)!));
}

export function integerValue(value: bigint, { bits }: IntType): Scalar {
  return bits === 1 ? value !== 0n : intToJson(BigInt.asIntN(bits, value), bits);
}

function rangeFor(type: Type, ranges: DataRanges): FillInterval {
  if (type.kind !== "int") return ranges.floats;
  if (type.bits === 1) return [0, 1];
  return type.bits <= 8 ? ranges.bytes : ranges.ints;
}

export function fillFor(type: Type, ranges: DataRanges, seed: number): Fill & { kind: "random" } {
  const [low, high] = rangeFor(type, ranges);
  return { kind: "random", low, high, seed };
}

export function randomNumber(type: Type, ranges: DataRanges, seed: number, index: number): number {
  const { low, high } = fillFor(type, ranges, seed);
  return (type.kind === "int" ? randomInt : randomFloat)(low, high, seed, index);
}

/** A vector, array or struct. `pointer` says what stands at each path that holds a pointer. */
export function randomValue(
  type: Type,
  ranges: DataRanges,
  seed: number,
  pointer: (path: string) => JsonValue,
): JsonValue {
  let drawn = 0;
  const draw = (part: Type, path: string): JsonValue => {
    if (part.kind === "ptr") return pointer(path);
    if (part.kind === "float") return randomNumber(part, ranges, seed, drawn++);
    if (part.kind === "int") {
      const number = randomNumber(part, ranges, seed, drawn++);
      return integerValue(BigInt(number), part);
    }
    if (part.kind === "opaque")
      throw new Fault("unsupported", `an input of the type ${typeText(part)} is not supported`);
    return Array.from({ length: memberCount(part) }, (_, index) => draw(memberType(part, index)!, `${path}[${index}]`));
  };
  return draw(type, "");
}
