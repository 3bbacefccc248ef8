export { describeGraph } from "./describe.ts";
export { toDot } from "./dot.ts";
