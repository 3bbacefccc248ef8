// Expansions of x86's scalar bit operations: BMI, CRC-32C and carry chains.
import type { Builder } from "../../../edit/builder.ts";
import { structFrom, withNumber } from "../../../edit/idioms.ts";
import { numberOf, zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import { I16, I32, I64, I8, type IntType, laneBits, structType, type Type } from "../../../types.ts";
import { exactly, type Intrinsic, type IntrinsicCall } from "../intrinsic.ts";
import { x86 } from "./signatures.ts";

/** Castagnoli's, with its bits reversed. */
const CRC_POLYNOMIAL = 0x82f63b78;

function scalar(name: string, types: readonly Type[], build: Intrinsic["build"]): Intrinsic[] {
  return x86(name, types.map(exactly), build);
}

/** The lowest byte of `amount` counts, and may be past the width. */
function shiftOut(builder: Builder, op: "shl" | "lshr", value: Value, amount: Value): Value {
  const count = withNumber(builder, "and", amount, 0xff);
  const isInRange = builder.compare("ult", count, numberOf(count.type, laneBits(count.type)));
  return builder.select(isInRange, builder.binary(op, value, count), zeroOf(value.type));
}

function lowBits(builder: Builder, value: Value, count: Value): Value {
  const bitAbove = shiftOut(builder, "shl", numberOf(value.type, 1), count);
  return builder.binary("and", value, withNumber(builder, "sub", bitAbove, 1));
}

function bitField(builder: Builder, call: IntrinsicCall): Value {
  const shifted = shiftOut(builder, "lshr", call.arg(0), call.arg(1));
  return lowBits(builder, shifted, withNumber(builder, "lshr", call.arg(1), 8));
}

/** Pairs the mask's set bits, from the lowest, with bits 0, 1, 2 and so on, and copies one way or the other. */
function moveBits(isDeposit: boolean): Intrinsic["build"] {
  return (builder, call) => {
    const zero = zeroOf(call.type);
    let [result, rest]: Value[] = [zero, call.arg(1)];
    for (let place = 0; place < laneBits(call.type); place++) {
      const spread = builder.binary("and", rest!, builder.binary("sub", zero, rest!));
      const packed = numberOf(call.type, 1n << BigInt(place));
      const isSet = builder.compare("ne", builder.binary("and", call.arg(0), isDeposit ? packed : spread), zero);
      result = builder.binary("or", result!, builder.select(isSet, isDeposit ? spread : packed, zero));
      rest = builder.binary("xor", rest!, spread);
    }
    return result;
  };
}

function crc(builder: Builder, call: IntrinsicCall): Value {
  const start = builder.resize(builder.resize(call.arg(0), I32, "zext"), call.type, "zext");
  let state = builder.binary("xor", start, builder.resize(call.arg(1), call.type, "zext"));
  for (let bit = 0; bit < laneBits(call.arg(1).type); bit++) {
    const divisor = withNumber(builder, "mul", withNumber(builder, "and", state, 1), CRC_POLYNOMIAL);
    state = builder.binary("xor", withNumber(builder, "lshr", state, 1), divisor);
  }
  return builder.resize(state, call.type, "zext");
}

function withCarry(name: string, op: "add" | "sub", type: IntType): Intrinsic[] {
  return scalar(`${name}.${type.bits}`, [structType([I8, type]), I8, type, type], (builder, call) => {
    const carryIn = builder.cast("zext", builder.compare("ne", call.arg(0), zeroOf(I8)), type);
    const partial = builder.binary(op, call.arg(1), call.arg(2));
    const result = builder.binary(op, partial, carryIn);
    const wrapped = op === "add" ? "ult" : "ugt";
    const [first, second] = [builder.compare(wrapped, partial, call.arg(1)), builder.compare(wrapped, result, partial)];
    return structFrom(builder, call.type, [builder.cast("zext", builder.binary("or", first, second), I8), result]);
  });
}

export const BITS: readonly Intrinsic[][] = [
  ...[I32, I64].flatMap((type) => [
    scalar(`bmi.bzhi.${type.bits}`, [type, type, type], (b, call) => lowBits(b, call.arg(0), call.arg(1))),
    scalar(`bmi.bextr.${type.bits}`, [type, type, type], bitField),
    scalar(`bmi.pdep.${type.bits}`, [type, type, type], moveBits(true)),
    scalar(`bmi.pext.${type.bits}`, [type, type, type], moveBits(false)),
    withCarry("addcarry", "add", type),
    withCarry("subborrow", "sub", type),
  ]),
  ...[I8, I16, I32].map((data) => scalar(`sse42.crc32.32.${data.bits}`, [I32, I32, data], crc)),
  scalar("sse42.crc32.64.64", [I64, I64, I64], crc),
];
