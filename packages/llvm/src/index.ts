export { parseLlvm } from "./parser/module.ts";
export { printFunction, printModule } from "./printer/module.ts";
