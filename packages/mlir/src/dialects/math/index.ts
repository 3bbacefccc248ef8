import { INTEGERS } from "../arith/constraints.ts";
import { family, uniform } from "../arith/elementwise.ts";
import { bareSpellings } from "../arith/spellings.ts";
import type { Dialect } from "../dialect.ts";
import { CLASS_TESTS } from "./classes.ts";
import { FUNCTIONS } from "./functions.ts";
import { fpowi, ipowi } from "./powers.ts";

const INTEGER_FUNCTIONS = family(uniform(INTEGERS, 1), { absi: "abs", ctlz: "ctlz", cttz: "cttz", ctpop: "ctpop" });

export const math: Dialect = {
  name: "math",
  ops: { ...FUNCTIONS, ...CLASS_TESTS, ...INTEGER_FUNCTIONS, fpowi, ipowi },
  spellings: { ...bareSpellings(FUNCTIONS), "math.abs": "absf", ceilf: "ceil", floorf: "floor", fmaf: "fma" },
};
