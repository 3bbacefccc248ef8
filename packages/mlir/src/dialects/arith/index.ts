import type { Dialect } from "../dialect.ts";
import { ARITHMETIC } from "./arithmetic.ts";
import { CASTS } from "./casts.ts";
import { cmpf, cmpi, select } from "./comparisons.ts";
import { constant } from "./constant.ts";
import { bareSpellings } from "./spellings.ts";

const ops = { ...ARITHMETIC, ...CASTS, cmpf, cmpi, constant, select };

export const arith: Dialect = {
  name: "arith",
  ops,
  lacking: ["scaling_extf", "scaling_truncf"],
  spellings: {
    ...bareSpellings(ops),
    "arith.minf": "minimumf",
    "arith.maxf": "maximumf",
    minf: "minimumf",
    maxf: "maximumf",
    and: "andi",
    or: "ori",
    xor: "xori",
    divi_signed: "divsi",
    divi_unsigned: "divui",
    divis: "divsi",
    diviu: "divui",
    remi_signed: "remsi",
    remi_unsigned: "remui",
    remis: "remsi",
    remiu: "remui",
    ceildivi_signed: "ceildivsi",
    floordivi_signed: "floordivsi",
    shift_left: "shli",
    shift_right_signed: "shrsi",
    shift_right_unsigned: "shrui",
    sexti: "extsi",
    zexti: "extui",
    fpext: "extf",
    fptrunc: "truncf",
  },
};
