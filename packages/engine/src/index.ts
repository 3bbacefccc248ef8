export { handle } from "./handle.ts";
export { workbench } from "./workbench.ts";
export { findPairs } from "./pairs/index.ts";
