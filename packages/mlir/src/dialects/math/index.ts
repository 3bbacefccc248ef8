import type { Dialect } from "../dialect.ts";

export const math: Dialect = { name: "math", ops: {} };
