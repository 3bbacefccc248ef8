export * from "./addresses.ts";
export * from "./dominators.ts";
export * from "./loops.ts";
export * from "./order.ts";
