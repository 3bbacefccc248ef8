// The ops whose operands have the type of their result.
import { laneBits, widen, withNumber } from "@phiddle/ir";
import { typesOf } from "../../tree/operation.ts";
import type { Dialect } from "../dialect.ts";
import { EXACT, FASTMATH, OVERFLOW } from "./clauses.ts";
import { BOOLS, FLOATS, INTEGERS } from "./constraints.ts";
import { ceilDivideSigned, ceilDivideUnsigned, floorDivideSigned } from "./division.ts";
import { checkSameTypes, elementwise, family, parseOperands, uniform } from "./elementwise.ts";
import type { Compute, Signature } from "./elementwise.ts";

/** The low and the high half of the whole product. */
function extendedProduct(isSigned: boolean): Compute {
  return ({ b }, [left, right]) => {
    const { type } = left!;
    const whole = b.binary("mul", widen(b, left!, isSigned), widen(b, right!, isSigned));
    return [b.cast("trunc", whole, type), b.cast("trunc", withNumber(b, "lshr", whole, laneBits(type)), type)];
  };
}

const WITH_CARRY: Signature = {
  operands: [INTEGERS, INTEGERS],
  results: [INTEGERS, BOOLS],
  parse(p, op) {
    const sum = parseOperands(p, op, 2);
    p.expect(",");
    return [sum, p.type()];
  },
  verify: (op) => checkSameTypes(op, typesOf([...op.operands, op.result()]), "of {lhs, rhs, sum}"),
};

const sumAndCarry: Compute = ({ b }, [left, right]) => {
  const sum = b.binary("add", left!, right!);
  return [sum, b.compare("ult", sum, left!)];
};

export const ARITHMETIC: Dialect["ops"] = {
  ...family(uniform(INTEGERS, 2, OVERFLOW), { addi: "add", subi: "sub", muli: "mul", shli: "shl" }),
  ...family(uniform(INTEGERS, 2, EXACT), { divsi: "sdiv", divui: "udiv", shrsi: "ashr", shrui: "lshr" }),
  ...family(uniform(INTEGERS, 2), {
    andi: "and",
    ori: "or",
    xori: "xor",
    remsi: "srem",
    remui: "urem",
    minsi: "smin",
    minui: "umin",
    maxsi: "smax",
    maxui: "umax",
    ceildivsi: ceilDivideSigned,
    ceildivui: ceilDivideUnsigned,
    floordivsi: floorDivideSigned,
  }),
  ...family(uniform(INTEGERS, 2, undefined, 2), {
    mulsi_extended: extendedProduct(true),
    mului_extended: extendedProduct(false),
  }),
  addui_extended: elementwise(WITH_CARRY, sumAndCarry),
  ...family(uniform(FLOATS, 1, FASTMATH), { negf: "fneg" }),
  ...family(uniform(FLOATS, 2, FASTMATH), {
    addf: "fadd",
    subf: "fsub",
    mulf: "fmul",
    divf: "fdiv",
    remf: "frem",
    minimumf: "minimum",
    maximumf: "maximum",
    minnumf: "minnum",
    maxnumf: "maxnum",
  }),
};
