export { compare, viewComparison } from "./compare.ts";
export { findPairs } from "./pairs/index.ts";
