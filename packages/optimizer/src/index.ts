export { optimize, type OptimizeOptions } from "./optimize.ts";
export type { Remark } from "./pass.ts";
export { addPolling } from "./polling.ts";
