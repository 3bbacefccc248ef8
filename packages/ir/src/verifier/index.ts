export { verifyFunction } from "./function.ts";
export { typeProblem } from "./types.ts";
