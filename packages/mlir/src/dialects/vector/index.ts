import type { Dialect } from "../dialect.ts";

export const vector: Dialect = { name: "vector", ops: {} };
