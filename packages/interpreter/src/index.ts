export type { FunctionCounts } from "./counts.ts";
export * from "./interpret.ts";
export * from "./machine.ts";
export type { Access } from "./state.ts";
