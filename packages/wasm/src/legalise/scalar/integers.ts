// Scalar integers of any width. The bits above the width, in the last limb, are zero.
import type { Op, Predicate } from "@phiddle/ir";
import { constant, i64, isZero, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import { WIDTH } from "../../machine/opcodes.ts";
import * as limbs from "./limbs.ts";
import type { Limbs } from "./limbs.ts";
import { clean, loosen, lowBits, not, spreadSign, toI32, toI64 } from "./words.ts";

export function integerConstant(bits: number, value: bigint | number): MachineNode[] {
  const unsigned = BigInt.asUintN(bits, BigInt(value));
  if (bits <= 32) return [constant("i32", unsigned)];
  return Array.from({ length: Math.ceil(bits / 64) }, (_, index) => i64(unsigned >> BigInt(64 * index)));
}

/** Operations at one width. */
export class Integers {
  readonly #code: MachineBuilder;
  readonly #bits: number;
  readonly #topBits: number;

  constructor(code: MachineBuilder, bits: number) {
    this.#code = code;
    this.#bits = bits;
    this.#topBits = ((bits - 1) % 64) + 1;
  }

  number(value: bigint | number): MachineNode[] {
    return integerConstant(this.#bits, value);
  }

  clean(a: Limbs): MachineNode[] {
    return a.with(-1, clean(this.#code, a.at(-1)!, this.#topBits));
  }

  #loose(a: Limbs): MachineNode[] {
    return a.with(-1, loosen(a.at(-1)!, this.#topBits));
  }

  signed(a: Limbs): MachineNode[] {
    return a.with(-1, spreadSign(this.#code, a.at(-1)!, this.#topBits));
  }

  /** Truncates or extends to another width. */
  resize(a: Limbs, bits: number, isSigned: boolean): MachineNode[] {
    const code = this.#code;
    const spreads = isSigned && bits > this.#bits;
    const source = spreads ? this.signed(a) : a;
    const words = bits <= 32 ? [toI32(code, source[0]!)] : source.map((word) => toI64(code, word, spreads));
    const fill = spreads && bits > 64 ? code.binary("shr_s", words.at(-1)!, 63) : i64(0);
    const result = Array.from({ length: Math.ceil(bits / 64) }, (_, index) => words[index] ?? fill);
    return spreads || bits < this.#bits ? new Integers(code, bits).clean(result) : result;
  }

  compare(predicate: Predicate, a: Limbs, b: Limbs): MachineNode {
    const code = this.#code;
    if (predicate !== "eq" && predicate !== "ne") {
      const isSigned = predicate[0] === "s";
      const [left, right] = isSigned ? [this.signed(a), this.signed(b)] : [a, b];
      return limbs.ordered(code, predicate.slice(1), isSigned, left, right);
    }
    if (a.length > 1) return predicate === "ne" ? limbs.differ(code, a, b) : not(code, limbs.differ(code, a, b));
    return predicate === "eq" && isZero(b[0]!) ? code.unary("eqz", a[0]!) : code.binary(predicate, a[0]!, b[0]!);
  }

  isNegative(a: Limbs): MachineNode {
    return this.#code.binary("lt_s", this.signed(a).at(-1)!, 0);
  }

  negateIf(condition: MachineNode, a: Limbs): MachineNode[] {
    return this.clean(limbs.negateIf(this.#code, condition, a));
  }

  /** An op of the `integer` family. */
  apply(op: Op, a: Limbs, b: Limbs = a, c: Limbs = a): MachineNode[] {
    const code = this.#code;
    switch (op) {
      case "add":
      case "sub":
        return this.clean(limbs.addOrSubtract(code, op, this.#loose(a), this.#loose(b)));
      case "mul":
        return this.clean(limbs.multiply(code, this.#loose(a), this.#loose(b)));
      case "and":
      case "or":
      case "xor":
        if (op === "xor" && this.#bits === 1 && b[0]!.isConstant && !isZero(b[0]!)) return [not(code, a[0]!)];
        return a.map((limb, index) => code.binary(op, limb, b[index]!));
      case "shl":
        return this.clean(limbs.shift(code, "shl", this.#loose(a), b[0]!));
      case "lshr":
        return limbs.shift(code, "shr_u", a, b[0]!);
      case "ashr":
        return this.clean(limbs.shift(code, "shr_s", this.signed(a), b[0]!));
      case "udiv":
      case "urem":
        if (a.length === 1) return [code.binary(`${op.slice(1)}_u`, a[0]!, b[0]!)];
        return limbs.divide(code, a, b)[op === "udiv" ? "quotient" : "remainder"];
      case "sdiv":
      case "srem":
        return this.#divideSigned(op, a, b);
      case "smin":
      case "umin":
        return limbs.choose(code, this.compare(op === "smin" ? "slt" : "ult", a, b), a, b);
      case "smax":
      case "umax":
        return limbs.choose(code, this.compare(op === "smax" ? "sgt" : "ugt", a, b), a, b);
      case "abs":
        return this.negateIf(this.isNegative(a), a);
      case "ctlz":
      case "cttz":
      case "ctpop":
        return limbs.zeros(a).with(0, this.#count(op, a));
      case "fshl":
      case "fshr":
        return this.#funnel(op, a, b, c);
      case "uadd.sat":
        return this.apply("add", this.apply("umin", a, this.apply("xor", b, this.number(-1))), b);
      case "usub.sat":
        return this.apply("sub", this.apply("umax", a, b), b);
      case "sadd.sat":
      case "ssub.sat":
        return this.#saturateSigned(op === "sadd.sat", a, b);
      default:
        throw new Error(`'${op}' is not an integer operation`);
    }
  }

  #divideSigned(op: "sdiv" | "srem", a: Limbs, b: Limbs): MachineNode[] {
    const code = this.#code;
    if (a.length === 1) return this.clean([code.binary(`${op.slice(1)}_s`, this.signed(a)[0]!, this.signed(b)[0]!)]);
    const { quotient, remainder } = limbs.divide(code, this.apply("abs", a), this.apply("abs", b));
    if (op === "srem") return this.negateIf(this.isNegative(a), remainder);
    return this.negateIf(this.isNegative(this.apply("xor", a, b)), quotient);
  }

  #count(op: "ctlz" | "cttz" | "ctpop", a: Limbs): MachineNode {
    const code = this.#code;
    const top = a.at(-1)!;
    if (op === "ctlz") return code.binary("sub", limbs.countZeros(code, "clz", a), WIDTH[top.type!] - this.#topBits);
    if (op === "ctpop") return a.map((limb) => code.unary("popcnt", limb)).reduce((x, y) => code.binary("add", x, y));
    const fenced = a.with(-1, code.binary("or", top, 1n << BigInt(this.#topBits)));
    return limbs.countZeros(code, "ctz", fenced.toReversed());
  }

  #funnel(op: "fshl" | "fshr", high: Limbs, low: Limbs, by: Limbs): MachineNode[] {
    const bits = this.#bits;
    const [first, second] = [high[0]!, low[0]!];
    if (first === second && bits === WIDTH[first.type!]) {
      return [this.#code.binary(op === "fshl" ? "rotl" : "rotr", first, by[0]!)];
    }
    if (bits === 1) return [...(op === "fshl" ? high : low)];
    const isPowerOfTwo = (bits & (bits - 1)) === 0;
    const count = this.apply(isPowerOfTwo ? "and" : "urem", by, this.number(isPowerOfTwo ? bits - 1 : bits));
    const rest = this.apply("sub", this.number(bits - 1), count);
    // Two shifts, as WebAssembly would take a shift by the whole width for a shift by 0.
    const far = (shift: Op, value: Limbs): MachineNode[] =>
      this.apply(shift, this.apply(shift, value, this.number(1)), rest);
    if (op === "fshl") return this.apply("or", this.apply("shl", high, count), far("lshr", low));
    return this.apply("or", far("shl", high), this.apply("lshr", low, count));
  }

  #saturateSigned(isSum: boolean, a: Limbs, b: Limbs): MachineNode[] {
    const code = this.#code;
    const result = this.apply(isSum ? "add" : "sub", a, b);
    const overflows = code.binary("xor", this.compare(isSum ? "slt" : "sgt", result, a), this.isNegative(b));
    const most = lowBits(this.#bits - 1);
    const bound = limbs.choose(code, this.isNegative(a), this.number(~most), this.number(most));
    return limbs.choose(code, overflows, bound, result);
  }
}
