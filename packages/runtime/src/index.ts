export { writeConstant } from "./constants.ts";
export * from "./host.ts";
export * from "./invocation.ts";
export { readInt } from "./library/c-data.ts";
export { findHostFunction, findNumericFunction, unknownCalleeText } from "./library/index.ts";
export * from "./limits.ts";
export * from "./link/link.ts";
export * from "./output.ts";
export * from "./stubs.ts";
