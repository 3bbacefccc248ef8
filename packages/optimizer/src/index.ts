export { optimize, type Optimized, type OptimizeOptions } from "./optimize.ts";
export type { Remark } from "./pass.ts";
export { PASS_NAMES } from "./pipeline.ts";
