export * from "./analysis/index.ts";
export * from "./attributes.ts";
export * from "./constants.ts";
export * from "./diagnostics.ts";
export * from "./edit/builder.ts";
export * from "./edit/clone.ts";
export {
  addPairs,
  concatenate,
  intRange,
  intsLike,
  mapLanes,
  pairwiseOperand,
  reduceByHalves,
  slice,
  structFrom,
  widen,
  wideProduct,
  withNumber,
} from "./edit/idioms.ts";
export * from "./evaluate.ts";
export * from "./floats.ts";
export * from "./language/index.ts";
export { evaluateElementary } from "./math/evaluate.ts";
export { buildFormula } from "./math/formulas.ts";
export { Term } from "./math/term.ts";
export * from "./module.ts";
export * from "./ops.ts";
export * from "./prepare/index.ts";
export * from "./source.ts";
export * from "./support/lists.ts";
export * from "./support/suggestions.ts";
export { positionIn, positionsIn, tinyList } from "./support/unordered-list.ts";
export * from "./target/layout.ts";
export * from "./target/triples.ts";
export * from "./translation.ts";
export * from "./types.ts";
export * from "./verifier/index.ts";
