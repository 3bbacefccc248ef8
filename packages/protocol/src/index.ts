// What the engine is asked and what it answers. The page imports this, so nothing here may pull in a compiler.
export * from "./commands.ts";
export * from "./compare.ts";
export * from "./dataflow.ts";
export * from "./debug.ts";
export * from "./elements.ts";
export * from "./graph.ts";
export * from "./link/fragment.ts";
export * from "./link/inputs.ts";
export * from "./link/snapshot.ts";
export * from "./messages.ts";
export * from "./pipeline.ts";
export * from "./ranges.ts";
export * from "./supervise.ts";
export * from "./symbols.ts";
export * from "./values.ts";
export * from "./views.ts";
