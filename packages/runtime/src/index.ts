export * from "./host.ts";
export * from "./invocation.ts";
export * from "./limits.ts";
