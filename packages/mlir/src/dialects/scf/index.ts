import type { Dialect } from "../dialect.ts";

export const scf: Dialect = { name: "scf", ops: {} };
