import type { Dialect } from "../dialect.ts";

export const indexDialect: Dialect = { name: "index", ops: {} };
