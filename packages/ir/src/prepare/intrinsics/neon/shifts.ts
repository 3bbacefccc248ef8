// Expansions of NEON's shifts, and of the narrowings that may follow one.
import type { Builder } from "../../../edit/builder.ts";
import { intsLike, saturate, withNumber } from "../../../edit/idioms.ts";
import { numberOf, zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import { laneBits, type Type } from "../../../types.ts";
import { IMMEDIATE, type Intrinsic, uniform } from "../intrinsic.ts";
import { INTEGERS, type Sign, SIGNS, widerBy } from "./signatures.ts";

type Narrow = (builder: Builder, value: Value, type: Type) => Value;

const [SIGNED, UNSIGNED] = SIGNS;

/** `count` is at least 1, and may be past the width. Rounding adds the last bit that is shifted out. */
function shiftRight(builder: Builder, value: Value, count: Value, sign: Sign, isRounded: boolean): Value {
  const bits = laneBits(value.type);
  const first = withNumber(builder, "umin", withNumber(builder, "sub", count, 1), bits - 1);
  let almost: Value = builder.binary(sign.shiftRight, value, first);
  if (!sign.isSigned) {
    almost = builder.select(builder.compare("ugt", count, numberOf(count.type, bits)), zeroOf(value.type), almost);
  }
  const shifted = withNumber(builder, sign.shiftRight, almost, 1);
  return isRounded ? builder.binary("add", shifted, withNumber(builder, "and", almost, 1)) : shifted;
}

/** By the low byte of each count, and to the right if that is negative. */
function shiftEitherWay(name: string, sign: Sign, isRounded: boolean): Intrinsic {
  return uniform(name, INTEGERS, 2, (builder, call) => {
    const [value, zero] = [call.arg(0), zeroOf(call.type)];
    const count = builder.resize(builder.resize(call.arg(1), intsLike(call.type, 8), "sext"), call.type, "sext");
    const isInRange = builder.compare("ult", count, numberOf(call.type, laneBits(call.type)));
    const left = builder.select(isInRange, builder.binary("shl", value, count), zero);
    const right = shiftRight(builder, value, builder.binary("sub", zero, count), sign, isRounded);
    return builder.select(builder.compare("slt", count, zero), right, left);
  });
}

const toSigned: Narrow = (builder, value, type) => saturate(builder, value, type, true);
const toUnsigned: Narrow = (builder, value, type) => saturate(builder, value, type, false);
const fromUnsigned: Narrow = (builder, value, type) =>
  builder.cast("trunc", withNumber(builder, "umin", value, 2 ** laneBits(type) - 1), type);
const truncate: Narrow = (builder, value, type) => builder.cast("trunc", value, type);

function narrowing(name: string, narrow: Narrow): Intrinsic {
  return { name, returns: widerBy(1 / 2), params: [INTEGERS], build: (b, call) => narrow(b, call.arg(0), call.type) };
}

function shiftAndNarrow(name: string, sign: Sign, isRounded: boolean, narrow: Narrow): Intrinsic {
  return {
    name,
    returns: widerBy(1 / 2),
    params: [INTEGERS, IMMEDIATE],
    requires: (call) => call.immediate(1) >= 1 && call.immediate(1) <= laneBits(call.type),
    build(builder, call) {
      const count = numberOf(call.arg(0).type, call.immediate(1));
      return narrow(builder, shiftRight(builder, call.arg(0), count, sign, isRounded), call.type);
    },
  };
}

export const SHIFTS: readonly Intrinsic[] = [
  narrowing("sqxtn", toSigned),
  narrowing("sqxtun", toUnsigned),
  narrowing("uqxtn", fromUnsigned),
  shiftAndNarrow("rshrn", UNSIGNED, true, truncate),
  ...[false, true].flatMap((isRounded) => {
    const r = isRounded ? "r" : "";
    return [
      ...SIGNS.map((sign) => shiftEitherWay(`${sign.letter}${r}shl`, sign, isRounded)),
      shiftAndNarrow(`sq${r}shrn`, SIGNED, isRounded, toSigned),
      shiftAndNarrow(`sq${r}shrun`, SIGNED, isRounded, toUnsigned),
      shiftAndNarrow(`uq${r}shrn`, UNSIGNED, isRounded, fromUnsigned),
    ];
  }),
];
