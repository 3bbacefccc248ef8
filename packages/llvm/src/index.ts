export { parseLlvm } from "./parser/module.ts";
