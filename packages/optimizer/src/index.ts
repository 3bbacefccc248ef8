export { optimize, type OptimizeOptions } from "./optimize.ts";
export type { Remark } from "./pass.ts";
