export { handle } from "./handle.ts";
export { commands } from "./commands.ts";
