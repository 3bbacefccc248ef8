export { handle } from "./handle.ts";
export { workbench } from "./workbench.ts";
