// Expansions of NEON's arithmetic on each lane apart.
import type { Builder } from "../../../edit/builder.ts";
import { absoluteDifference, saturate, widen, wideProduct, withNumber } from "../../../edit/idioms.ts";
import { zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import type { Op } from "../../../ops.ts";
import { laneBits } from "../../../types.ts";
import { roundHalfAway, saturatingToInt } from "../generic/float.ts";
import { both, FLOATS, type Intrinsic, type IntrinsicCall, like, shapedLike, uniform } from "../intrinsic.ts";
import { INT_REGISTER, INTEGERS, type Sign, SIGNS, widerBy } from "./signatures.ts";

const ROUNDINGS: Readonly<Record<string, (builder: Builder, value: Value) => Value>> = {
  n: (builder, value) => builder.unary("roundeven", value),
  m: (builder, value) => builder.unary("floor", value),
  p: (builder, value) => builder.unary("ceil", value),
  z: (_, value) => value,
  a: roundHalfAway,
};

function halving(name: string, op: Op, rounding: number, { isSigned }: Sign): Intrinsic {
  return uniform(name, INT_REGISTER, 2, (builder, call) => {
    const exact = builder.binary(op, widen(builder, call.arg(0), isSigned), widen(builder, call.arg(1), isSigned));
    return builder.cast(
      "trunc",
      withNumber(builder, "lshr", withNumber(builder, "add", exact, rounding), 1),
      call.type,
    );
  });
}

/** The high half of twice the product. */
function doublingProduct(name: string, isRounded: boolean): Intrinsic {
  return uniform(name, INTEGERS, 2, (builder, call) => {
    const bits = laneBits(call.type);
    const product = wideProduct(builder, call.arg(0), call.arg(1));
    const rounded = withNumber(builder, "add", product, isRounded ? 2 ** (bits - 2) : 0);
    return saturate(builder, withNumber(builder, "ashr", rounded, bits - 1), call.type, true);
  });
}

const saturatingNegation = (builder: Builder, call: IntrinsicCall): Value =>
  builder.binary("ssub.sat", zeroOf(call.type), call.arg(0));

function ofSign(sign: Sign): Intrinsic[] {
  const { letter, isSigned } = sign;
  return [
    uniform(`${letter}qadd`, INTEGERS, 2, (b, call) => b.binary(`${letter}add.sat`, call.arg(0), call.arg(1))),
    uniform(`${letter}qsub`, INTEGERS, 2, (b, call) => b.binary(`${letter}sub.sat`, call.arg(0), call.arg(1))),
    uniform(`${letter}abd`, INT_REGISTER, 2, (b, call) => absoluteDifference(b, call.arg(0), call.arg(1), isSigned)),
    halving(`${letter}hadd`, "add", 0, sign),
    halving(`${letter}rhadd`, "add", 1, sign),
    halving(`${letter}hsub`, "sub", 0, sign),
    {
      name: `${letter}mull`,
      returns: widerBy(2),
      params: [INT_REGISTER, like(0)],
      build: (b, call) => wideProduct(b, call.arg(0), call.arg(1), isSigned),
    },
    ...Object.entries(ROUNDINGS).map(([mode, round]): Intrinsic => ({
      name: `fcvt${mode}${letter}`,
      returns: both(INTEGERS, shapedLike(0)),
      params: [FLOATS],
      build: (b, call) => saturatingToInt(b, round(b, call.arg(0)), call.type, isSigned),
    })),
  ];
}

export const LANEWISE: readonly Intrinsic[] = [
  ...SIGNS.flatMap(ofSign),
  uniform("abs", INTEGERS, 1, (b, call) => b.unary("abs", call.arg(0))),
  uniform("sqneg", INTEGERS, 1, saturatingNegation),
  uniform("sqabs", INTEGERS, 1, (b, call) => b.binary("smax", call.arg(0), saturatingNegation(b, call))),
  doublingProduct("sqdmulh", false),
  doublingProduct("sqrdmulh", true),
  uniform("fabd", FLOATS, 2, (b, call) => b.unary("fabs", b.binary("fsub", call.arg(0), call.arg(1)))),
];
