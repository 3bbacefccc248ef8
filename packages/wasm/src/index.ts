export { compile, type Compiled } from "./compile.ts";
export { execute } from "./run/execute.ts";
export { batchTimer, unseenCopy } from "./run/timing.ts";
export { warmUp } from "./run/warm-up.ts";
