import type { Dialect } from "../dialect.ts";

export const memref: Dialect = { name: "memref", ops: {} };
