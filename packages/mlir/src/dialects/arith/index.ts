import type { Dialect } from "../dialect.ts";

export const arith: Dialect = { name: "arith", ops: {} };
