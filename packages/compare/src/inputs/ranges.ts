// Holds the numbers of an input to the range that the request gives it. No range has a NaN, an infinity or poison.
import { Fault, formatOf, intRange, roundToFormat, type Type, typeText } from "@phiddle/ir";
import { type CompareOptions, parseRange, type Range, type Scalar } from "@phiddle/protocol";
import { floatToJson, intToJson } from "@phiddle/protocol/buffers";

/** The key of the range that applies to every input without its own. */
const EVERY = "*";

/** With a range that is unbounded on one side, floats are moved to within this distance of the other. */
const SPREAD = 100;

export interface ValueBounds {
  /** Keeps a number that is in range, and maps any other into the range deterministically. */
  readonly admit: (number: Scalar) => Scalar;
  /** The least and greatest values, for an integer type. */
  readonly ends?: readonly [bigint, bigint];
}

function integerBounds([low, high]: Range, bits: number): ValueBounds | undefined {
  // Only a bound that is too large for the signed type makes it unsigned.
  const isUnsigned = low >= 0 && high !== Infinity && high > intRange(bits, true).most;
  const { least, most } = intRange(bits, !isUnsigned);
  const [from, to] = [low > least ? BigInt(Math.ceil(low)) : least, high < most ? BigInt(Math.floor(high)) : most];
  if (from > to) return undefined;
  const admit = (scalar: Scalar): Scalar => {
    const number = isUnsigned ? BigInt.asUintN(bits, BigInt(scalar)) : BigInt(scalar);
    const distance = (number < 0n ? -number : number) % (to - from + 1n);
    const inside =
      [number, -number].find((each) => each >= from && each <= to) ??
      (from === least ? to - distance : from + distance);
    return intToJson(BigInt.asIntN(bits, inside), bits);
  };
  return { admit, ends: [from, to] };
}

function floatBounds([low, high]: Range, type: Type): ValueBounds | undefined {
  const round = (number: number): number => roundToFormat(formatOf(type), number);
  // A bound of 0 leaves out the other zero.
  const isInside = (number: number): boolean =>
    Number.isFinite(number) && number >= low && number <= high && !(low === 0 && Object.is(number, -0));
  const width = Math.min(high - low, SPREAD);
  const at = (share: number): number =>
    round(low > -Infinity ? low + share * width : Math.min(high, 0) - share * width);
  const plain = [1, -1, 0, at(0.5), at(0), at(1)].find(isInside);
  if (plain === undefined) return undefined;
  const admit = (scalar: Scalar): Scalar => {
    const number = Number(scalar);
    const share = (Math.abs(number) * Math.SQRT2) % 1;
    return floatToJson([number, -number, ...(share > 0 ? [at(share)] : [])].find(isInside) ?? plain);
  };
  return { admit };
}

export class InputRanges {
  /** By the name of an input, without its sigil. */
  readonly #texts: ReadonlyMap<string, string>;

  /** `names` are those of all inputs. */
  constructor(ranges: CompareOptions["ranges"] = {}, names: readonly string[]) {
    const inputOf = (name: string): string => {
      const found = [EVERY, ...names].find((each) => each === name || each.slice(1) === name);
      if (found) return found;
      throw new Fault("invalid", `there is a range for '${name}', but the inputs are ${names.join(", ") || "none"}`);
    };
    this.#texts = new Map(Object.entries(ranges).map(([name, text]) => [inputOf(name), text]));
  }

  /** For an input, or a part of one such as `%p[0]`. */
  of(name: string, type: Type): ValueBounds | undefined {
    const text = this.#texts.get(name.replace(/(\[\d+\])+$/, "")) ?? this.#texts.get(EVERY);
    if (text === undefined || (type.kind === "int" ? type.bits === 1 : type.kind !== "float")) return undefined;
    const bounds =
      type.kind === "int" ? integerBounds(parseRange(text)!, type.bits) : floatBounds(parseRange(text)!, type);
    if (bounds) return bounds;
    throw new Fault("invalid", `${name} is of the type ${typeText(type)}, which has no value in the range '${text}'`);
  }
}
