// Integers of up to 64 bits. One that is narrower than its `i32` or `i64` is kept zero-extended.
import { constant, i32, isZero, type MachineBuilder } from "../../machine/code.ts";
import type { MachineNode } from "../../machine/graph.ts";
import { WIDTH } from "../../machine/opcodes.ts";

export const lowBits = (count: number): bigint => (1n << BigInt(count)) - 1n;

/** Strips the mask that zero-extends a word, for a user that reads only its low `bits`. */
export function loosen(word: MachineNode, bits: number): MachineNode {
  const mask = word.op === "i32.and" || word.op === "i64.and" ? word.args[1]! : undefined;
  return mask?.isConstant && (~mask.bits & lowBits(bits)) === 0n ? word.args[0]! : word;
}

export function clean(code: MachineBuilder, word: MachineNode, bits: number): MachineNode {
  return bits >= WIDTH[word.type!] ? word : code.binary("and", loosen(word, bits), lowBits(bits));
}

/** Copies bit `bits - 1` into all above it. */
export function spreadSign(code: MachineBuilder, word: MachineNode, bits: number): MachineNode {
  const type = word.type!;
  const spare = WIDTH[type] - bits;
  if (spare === 0) return word;
  if (word.isConstant) return constant(type, BigInt.asIntN(bits, word.bits));
  if (word.op === `${type}.load${bits}_u`) return code.reread(word, `${type}.load${bits}_s`);
  if (word.op === `i${bits}x${128 / bits}.extract_lane_u`) {
    return code.laneOp(`${word.op.slice(0, -1)}s`, word.lanes, word.args[0]!);
  }
  if (bits === 8 || bits === 16 || bits === 32) return code.unary(`extend${bits}_s`, loosen(word, bits));
  return code.binary("shr_s", code.binary("shl", loosen(word, bits), spare), spare);
}

const WRAPPING = /^i64\.(add|sub|mul|shl)$/;

/** The low half. Arithmetic with a constant is redone in 32 bits, where an address can take the constant. */
export function toI32(code: MachineBuilder, word: MachineNode, depth = 3): MachineNode {
  if (word.type === "i32") return word;
  if (word.isConstant) return i32(word.bits);
  const [a, b] = word.args;
  if (word.op.startsWith("i64.extend_i32")) return a!;
  const verb = depth > 0 && b?.isConstant ? WRAPPING.exec(word.op)?.[1] : undefined;
  if (!verb || (verb === "shl" && b!.bits >= 32n)) return code.op("i32.wrap_i64", word);
  return code.binary(verb, toI32(code, a!, depth - 1), b!.bits);
}

export function toI64(code: MachineBuilder, word: MachineNode, isSigned = false): MachineNode {
  if (word.type === "i64") return word;
  if (word.isConstant) return constant("i64", isSigned ? BigInt.asIntN(32, word.bits) : word.bits);
  return code.op(isSigned ? "i64.extend_i32_s" : "i64.extend_i32_u", word);
}

const OPPOSITES: Readonly<Record<string, string>> = { eq: "ne", ne: "eq", lt: "ge", ge: "lt", gt: "le", le: "gt" };

/** Of a condition. */
export function not(code: MachineBuilder, flag: MachineNode): MachineNode {
  if (flag.isConstant) return i32(isZero(flag) ? 1 : 0);
  const comparison = /^(i32|i64)\.(eq|ne|[lg][te])(_.|)$/.exec(flag.op);
  if (!comparison) return code.op("i32.eqz", flag);
  return code.op(`${comparison[1]}.${OPPOSITES[comparison[2]!]}${comparison[3]}`, ...flag.args);
}
