import type { Dialect } from "../dialect.ts";

export const affine: Dialect = { name: "affine", ops: {} };
