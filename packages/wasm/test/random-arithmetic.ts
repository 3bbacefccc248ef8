// Random straight-line functions `@f(ptr %in, ptr %out)` over many types, which store every value that they compute.
import type { Random } from "./random.ts";

export const INPUT_BYTES = 2048;
export const SLOT_BYTES = 512;

const INTS = [1, 1, 3, 8, 8, 13, 16, 16, 24, 32, 32, 32, 40, 64, 64, 65, 128, 200].map((bits) => `i${bits}`);
const FLOAT_BITS: Record<string, number> = { half: 16, bfloat: 16, float: 32, double: 64 };
const FLOATS = ["half", "bfloat", "float", "float", "double", "double"];
/** Zero is a scalar. */
const LENGTHS = [0, 0, 0, 0, 1, 2, 3, 4, 4, 7, 8, 16, 19];
const words = (text: string) => text.split(" ");

interface Shape {
  readonly lane: string;
  readonly length: number;
}

const textOf = ({ lane, length }: Shape) => (length ? `<${length} x ${lane}>` : lane);
const isFloat = ({ lane }: Shape) => lane in FLOAT_BITS;
const bitsOf = ({ lane }: Shape) => FLOAT_BITS[lane] ?? Number(lane.slice(1));
const suffixOf = (shape: Shape) =>
  (shape.length ? `v${shape.length}` : "") +
  (shape.lane === "bfloat" ? "bf16" : `${isFloat(shape) ? "f" : "i"}${bitsOf(shape)}`);

class Writer {
  readonly lines: string[] = [];
  readonly declarations = new Set<string>();
  readonly #random: Random;
  readonly #values = new Map<string, string[]>();

  constructor(random: Random) {
    this.#random = random;
  }

  emit(text: string): string {
    return `%v${this.lines.push(`%v${this.lines.length + 1} = ${text}`)}`;
  }

  splat(shape: Shape, lane: string | number): string {
    return shape.length ? `splat (${shape.lane} ${lane})` : `${lane}`;
  }

  /** A NaN's bits are not fixed, so none is kept. */
  keep(shape: Shape, value: string, slot: number): void {
    const type = textOf(shape);
    if (isFloat(shape)) {
      const isNan = this.emit(`fcmp uno ${type} ${value}, ${value}`);
      value = this.emit(
        `select ${this.#maskOf(shape)} ${isNan}, ${type} ${this.splat(shape, "1.5")}, ${type} ${value}`,
      );
    }
    this.#values.set(type, [...(this.#values.get(type) ?? []), value]);
    this.lines.push(
      `store ${type} ${value}, ptr ${this.emit(`getelementptr i8, ptr %out, i64 ${slot * SLOT_BYTES}`)}, align 1`,
    );
  }

  #maskOf({ length }: Shape): string {
    return textOf({ lane: "i1", length });
  }

  #value(shape: Shape): string {
    const random = this.#random;
    const known = this.#values.get(textOf(shape));
    if (known && random.below(2)) return random.pick(known);
    if (!random.below(6)) {
      return this.splat(shape, isFloat(shape) ? random.pick(["-0.0", "2.5"]) : random.below(2) * -1);
    }
    return this.#load(shape);
  }

  /** Never poison, as a computed value may be. */
  #load(shape: Shape): string {
    const address = this.emit(`getelementptr i8, ptr %in, i64 ${this.#random.below(INPUT_BYTES - SLOT_BYTES)}`);
    if (bitsOf(shape) % 8 === 0) return this.emit(`load ${textOf(shape)}, ptr ${address}, align 1`);
    const padded = textOf({ ...shape, lane: `i${Math.ceil(bitsOf(shape) / 8) * 8}` });
    return this.emit(`trunc ${padded} ${this.emit(`load ${padded}, ptr ${address}, align 1`)} to ${textOf(shape)}`);
  }

  #typed(shape: Shape): string {
    return `${textOf(shape)} ${this.#value(shape)}`;
  }

  #intrinsic(name: string, shape: Shape, count: number, hasFlag = false): string {
    const type = textOf(shape);
    const head = `${type} @llvm.${name}.${suffixOf(shape)}`;
    this.declarations.add(`declare ${head}(${Array(count).fill(type).join(", ")}${hasFlag ? ", i1" : ""})`);
    const args = Array.from({ length: count }, () => this.#typed(shape));
    return this.emit(`call ${head}(${args.join(", ")}${hasFlag ? ", i1 false" : ""})`);
  }

  #integer(shape: Shape): string {
    const random = this.#random;
    const [type, bits] = [textOf(shape), bitsOf(shape)];
    const binary = (ops: string, right: string) =>
      this.emit(`${random.pick(words(ops))} ${this.#typed(shape)}, ${right}`);
    switch (random.below(bits === 1 ? 4 : 7)) {
      case 0:
        return binary("add sub mul and or xor", this.#value(shape));
      case 1:
        return this.#intrinsic(random.pick(words("smin smax umin umax sadd.sat ssub.sat uadd.sat usub.sat")), shape, 2);
      case 2:
        return random.below(4)
          ? this.#intrinsic(random.pick(words("abs ctlz cttz")), shape, 1, true)
          : this.#intrinsic("ctpop", shape, 1);
      case 3:
        return this.#intrinsic(random.pick(words("fshl fshr")), shape, 3);
      case 4:
        return binary("shl lshr ashr", this.splat(shape, random.below(bits)));
      case 5:
        return binary("shl lshr ashr", this.emit(`urem ${this.#typed(shape)}, ${this.splat(shape, bits)}`));
      default: {
        const even = this.emit(`shl ${type} ${this.#load(shape)}, ${this.splat(shape, 2)}`);
        return binary("udiv sdiv urem srem", this.emit(`or ${type} ${even}, ${this.splat(shape, 2)}`));
      }
    }
  }

  #float(shape: Shape): string {
    const random = this.#random;
    switch (random.below(4)) {
      case 0:
        return this.emit(`${random.pick(words("fadd fsub fmul fdiv"))} ${this.#typed(shape)}, ${this.#value(shape)}`);
      case 1:
        return this.#intrinsic(random.pick(words("fabs sqrt floor ceil trunc roundeven")), shape, 1);
      case 2:
        return this.#intrinsic(random.pick(words("minnum maxnum minimum maximum copysign")), shape, 2);
      default: {
        const [a, b, type] = [this.#value(shape), this.#value(shape), textOf(shape)];
        const test = this.emit(`fcmp ${random.pick(words("olt ogt uge ule oge"))} ${type} ${a}, ${b}`);
        const [then, otherwise] = random.below(2) ? [a, b] : [b, a];
        return this.emit(`select ${this.#maskOf(shape)} ${test}, ${type} ${then}, ${type} ${otherwise}`);
      }
    }
  }

  #compare(length: number): string {
    const shape = { lane: this.#random.pick([...INTS, ...FLOATS]), length };
    const predicates = isFloat(shape)
      ? "oeq one olt ole ogt oge ord uno ueq une ult ule ugt uge true"
      : "eq ne slt sle sgt uge ult";
    const op = isFloat(shape) ? "fcmp" : "icmp";
    return this.emit(`${op} ${this.#random.pick(words(predicates))} ${this.#typed(shape)}, ${this.#value(shape)}`);
  }

  #cast(to: Shape): string {
    const from = { lane: this.#random.pick([...INTS, ...FLOATS]), length: to.length };
    const sign = this.#random.pick(["s", "u"]);
    const grows = bitsOf(from) < bitsOf(to);
    let op = isFloat(to) ? `${sign}itofp` : `fpto${sign}i`;
    if (isFloat(from) === isFloat(to)) {
      op = isFloat(to) ? (grows ? "fpext" : "fptrunc") : grows ? this.#random.pick(["sext", "zext"]) : "trunc";
      if (bitsOf(from) === bitsOf(to)) op = "bitcast";
    }
    return this.emit(`${op} ${this.#typed(from)} to ${textOf(to)}`);
  }

  #bitcast(to: Shape): string {
    const bits = bitsOf(to) * (to.length || 1);
    const lane = this.#random.pick(
      [1, 4, 8, 12, 32, 64, bits].filter((each) => bits % each === 0 && bits / each <= 64),
    );
    return this.emit(
      `bitcast ${this.#typed({ lane: `i${lane}`, length: lane === bits ? 0 : bits / lane })} to ${textOf(to)}`,
    );
  }

  #moveLanes(shape: Shape): string {
    const random = this.#random;
    const other = { ...shape, length: random.pick(LENGTHS) || 5 };
    const index = (length: number) =>
      random.below(2)
        ? `i32 ${random.below(length)}`
        : `i32 ${this.emit(`urem ${this.#typed({ lane: "i32", length: 0 })}, ${length}`)}`;
    if (!shape.length) return this.emit(`extractelement ${this.#typed(other)}, ${index(other.length)}`);
    if (!random.below(3)) {
      return this.emit(
        `insertelement ${this.#typed(shape)}, ${this.#typed({ ...shape, length: 0 })}, ${index(shape.length)}`,
      );
    }
    const [start, stride] = [random.below(2 * other.length), random.pick([0, 1, 1, 2, 5])];
    const mask = Array.from(
      { length: shape.length },
      (_, lane) => `i32 ${(start + lane * stride) % (2 * other.length)}`,
    );
    return this.emit(
      `shufflevector ${this.#typed(other)}, ${this.#typed(other)}, <${shape.length} x i32> <${mask.join(", ")}>`,
    );
  }

  operation(shape: Shape): string {
    const arithmetic = () => (isFloat(shape) ? this.#float(shape) : this.#integer(shape));
    return this.#random.pick([
      arithmetic,
      arithmetic,
      arithmetic,
      () => this.#cast(shape),
      () => this.#cast(shape),
      () => this.#bitcast(shape),
      () => this.#moveLanes(shape),
      () => {
        if (shape.lane === "i1") return this.#compare(shape.length);
        return this.emit(
          `select ${this.#maskOf(shape)} ${this.#compare(shape.length)}, ${this.#typed(shape)}, ${this.#typed(shape)}`,
        );
      },
    ])();
  }
}

export function randomArithmetic(random: Random, operations: number): string {
  const writer = new Writer(random);
  const length = random.pick(LENGTHS);
  const lanes = [0, 0, 0].map(() => random.pick([...INTS, ...FLOATS, ...FLOATS]));
  for (let slot = 0; slot < operations; slot++) {
    const shape = { lane: random.pick(lanes), length };
    writer.keep(shape, writer.operation(shape), slot);
  }
  return ["define void @f(ptr %in, ptr %out) {", ...writer.lines, "ret void", "}", ...writer.declarations].join("\n");
}
