import type { Dialect } from "../dialect.ts";

export const cf: Dialect = { name: "cf", ops: {} };
