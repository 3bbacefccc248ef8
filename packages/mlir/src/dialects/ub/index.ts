import type { Dialect } from "../dialect.ts";

export const ub: Dialect = { name: "ub", ops: {} };
