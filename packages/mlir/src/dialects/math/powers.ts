// Powers with an integer exponent.
import { I32, laneBits, laneType, mapLanes, numberOf, withNumber, zeroOf, type Value } from "@phiddle/ir";
import { index } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { callIntrinsic } from "../../lowering/library.ts";
import { repeat } from "../../lowering/loops.ts";
import { typesOf } from "../../tree/operation.ts";
import { FASTMATH } from "../arith/clauses.ts";
import { combine } from "../arith/combine.ts";
import { FLOATS, INTEGERS } from "../arith/constraints.ts";
import { checkSameTypes, elementwise, parseTail, parseUses, uniform, type Signature } from "../arith/elementwise.ts";

/** By repeated squaring, with the exponent read as unsigned. */
function unsignedPower(cx: Lowering, base: Value, exponent: Value): Value {
  return cx.outline("power", [base, exponent], base.type, ({ b }, args) => {
    const rounds = index(laneBits(exponent.type));
    const [power] = repeat(b, rounds, [numberOf(base.type, 1), ...args], (_, [product, square, rest]) => {
      const isOdd = b.compare("ne", withNumber(b, "and", rest!, 1), zeroOf(exponent.type));
      return [
        b.select(isOdd, combine(b, "mul", product!, square!), product!),
        combine(b, "mul", square!, square!),
        withNumber(b, "lshr", rest!, 1),
      ];
    });
    return power;
  });
}

/** A negative power is one of `1 / base`: 0 for all bases but 1 and -1, and undefined for 0. */
export const ipowi = elementwise(uniform(INTEGERS, 2), (cx, [base, exponent]) => {
  const { b } = cx;
  const one = numberOf(base!.type, 1);
  const isNegative = b.compare("slt", exponent!, zeroOf(exponent!.type));
  // In one bit, 1 is also -1, and a signed division of it by itself overflows.
  const inverse = b.binary(laneBits(base!.type) === 1 ? "udiv" : "sdiv", one, b.select(isNegative, base!, one));
  return unsignedPower(cx, b.select(isNegative, inverse, base!), exponent!);
});

const FLOAT_AND_INTEGER: Signature = {
  operands: [FLOATS, INTEGERS],
  results: [FLOATS],
  clause: FASTMATH,
  parse(p, op) {
    const uses = parseUses(p, 2);
    const type = parseTail(p, op, FASTMATH);
    p.expect(",");
    p.addOperands(op, uses, [type, p.type()]);
    return [type];
  },
  verify: (op) => checkSameTypes(op, typesOf([op.operand(0), op.result()]), "of {lhs, result}"),
};

/** For exponents that are wider than `llvm.powi` takes. */
function widePower(cx: Lowering, base: Value, exponent: Value, flags: number): Value {
  const { b } = cx;
  const power = unsignedPower(cx, base, b.unary("abs", exponent));
  const inverse = b.binary("fdiv", numberOf(base.type, 1), power);
  return b.select(b.compare("slt", exponent, zeroOf(exponent.type)), inverse, power, flags);
}

export const fpowi = elementwise(FLOAT_AND_INTEGER, (cx, args, flags) => {
  const { b } = cx;
  if (laneBits(args[1]!.type) > I32.bits) return widePower(cx, args[0]!, args[1]!, flags);
  const lane = laneType(args[0]!.type);
  return mapLanes(b, args, ([base, exponent]) =>
    callIntrinsic(b, "powi", lane, [base!, b.resize(exponent!, I32, "sext")], [lane, I32], flags),
  );
});
