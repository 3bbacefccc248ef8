export { CONSTRUCTORS, DESTRUCTORS } from "./structors.ts";
export * from "./varargs.ts";
