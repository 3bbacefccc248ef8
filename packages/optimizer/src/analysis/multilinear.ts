// Exact bounds of a sum of products whose terms share a value, which interval arithmetic would count twice. If the sum
// is linear in each of its variables, its extremes lie where every variable is at one of its own.
//
//   x * a + y * (255 - a), for bytes       [0, 65025], where intervals give [0, 130050]
//
// It takes only small expressions of a few variables of up to 16 bits, as blends and interpolations are.
import { type Instruction, laneBits, madeBy, uniformInt, type Value } from "@phiddle/ir";
import { splattedScalar } from "./splats.ts";

const MAX_VARIABLES = 6;
const MAX_NODES = 32;
const LARGEST_VARIABLE = 2 ** 16;

interface Bounds {
  readonly least: number;
  readonly most: number;
}

interface KnownBounds {
  wrappedOf(value: Value): Bounds;
  unsignedOf(value: Value): Bounds;
}

/** A set of variables has a bit for each. A corner is the set of those that are at their greatest. */
interface Term {
  readonly variables: number;
  at(corner: number): number;
}

const constantTerm = (number: number): Term => ({ variables: 0, at: () => number });
const exactly = (number: number): number => (Number.isSafeInteger(number) ? number : NaN);

/** Reads values as terms that have their bits as the low ones. */
class TermReader {
  readonly variables: { value: Value; bounds: Bounds }[] = [];
  sharesVariable = false;
  isMultilinear = true;
  readonly #known: KnownBounds;
  #nodes = 0;

  constructor(known: KnownBounds) {
    this.#known = known;
  }

  read(value: Value): Term {
    const number = uniformInt(value);
    if (number !== undefined) return constantTerm(exactly(Number(number)));
    const scalar = splattedScalar(value);
    if (scalar) return this.read(scalar);
    const term = value.kind === "instruction" && this.#nodes++ < MAX_NODES ? this.#readOperation(value) : undefined;
    return term ?? this.#variable(value, this.#known.wrappedOf(value));
  }

  #readOperation({ op, operands }: Instruction): Term | undefined {
    const [left, right] = operands as [Value, Value];
    if (op === "zext") return this.#readUnsigned(left);
    if (op === "add") return this.#join(this.read(left), this.read(right), (a, b) => a + b);
    if (op === "sub") return this.#join(this.read(left), this.read(right), (a, b) => a - b);
    if (op === "mul") {
      const factors = [this.read(left), this.read(right)] as const;
      if (factors[0].variables & factors[1].variables) this.isMultilinear = false;
      return this.#join(...factors, (a, b) => a * b);
    }
    const number = op === "shl" || op === "xor" ? Number(uniformInt(right) ?? -1) : -1;
    if (number < 0) return undefined;
    if (op === "shl") return this.#join(this.read(left), constantTerm(2 ** number), (a, b) => a * b);
    const flipsAll = number < LARGEST_VARIABLE && (number & (number + 1)) === 0;
    if (!flipsAll || this.#known.unsignedOf(left).most > number) return undefined;
    return this.#join(constantTerm(number), this.read(left), (a, b) => a - b);
  }

  #readUnsigned(value: Value): Term {
    const flip = madeBy(value, "xor");
    if (!flip || uniformInt(flip.operand(1)) !== -1n) return this.#variable(value, this.#known.unsignedOf(value));
    const flipped = this.#variable(flip.operand(0), this.#known.unsignedOf(flip.operand(0)));
    return this.#join(constantTerm(exactly(2 ** laneBits(value.type) - 1)), flipped, (a, b) => a - b);
  }

  #join(a: Term, b: Term, apply: (a: number, b: number) => number): Term {
    return { variables: a.variables | b.variables, at: (corner) => exactly(apply(a.at(corner), b.at(corner))) };
  }

  #variable(value: Value, bounds: Bounds): Term {
    let index = this.variables.findIndex((known) => known.value === value && known.bounds.least === bounds.least);
    if (index >= 0) this.sharesVariable = true;
    else index = this.variables.push({ value, bounds }) - 1;
    return { variables: 1 << index, at: (corner) => (corner & (1 << index) ? bounds.most : bounds.least) };
  }
}

/** Bounds of a number that has the sum's bits as its low ones, or `undefined` where intervals must do. */
export function multilinearRange(sum: Instruction, known: KnownBounds): Bounds | undefined {
  const isSmall = ({ least, most }: Bounds): boolean => most - least <= LARGEST_VARIABLE;
  const reader = new TermReader(known);
  const term = reader.read(sum);
  const { variables, sharesVariable, isMultilinear } = reader;
  if (!sharesVariable || !isMultilinear || variables.length > MAX_VARIABLES) return undefined;
  if (!variables.every(({ bounds }) => isSmall(bounds))) return undefined;
  const values = Array.from({ length: 2 ** variables.length }, (_, corner) => term.at(corner));
  return { least: Math.min(...values), most: Math.max(...values) };
}
