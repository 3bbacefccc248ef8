// Runs a function that has no harness of its own: infers and encodes its inputs, runs it, reads the outcome, and judges
// whether one outcome refines another.

// The function that a request names, and the optimiser's stages of it.
export {
  chooseEntryPoint,
  compileRoots,
  EntryPoint,
  isOverridable,
  linkRoots,
  throwIfUnlowered,
  weakSymbols,
} from "./entry-point.ts";
export { printStage, viewPipeline, viewStage } from "./stages.ts";

// Running it, and the reply.
export { describeCounts, sourceSuccessor } from "./run/counts.ts";
export { replyFor, treeOf } from "./run/execution.ts";
export { run, viewInputs, viewRun } from "./run/reply.ts";

// Input inference.
export { buffersIn, givenArgument, givenGlobal, type GivenInputs, openIntegers } from "./infer/given.ts";
export { type Inference, inferInputs } from "./infer/index.ts";

// The parts of inference with which Compare makes inputs of other sizes.
export { allowsNull } from "./infer/analysis/type-hints.ts";
export { InputCandidate } from "./infer/generate/candidate.ts";
export { DATA_RANGES } from "./infer/generate/config.ts";
export { plainResults, USUAL_RESULTS } from "./infer/generate/stub-results.ts";
export { type Effort, probe } from "./infer/search/probe.ts";
export { TRIAL_STEPS } from "./infer/search/search.ts";
export { resizableParams } from "./infer/search/size-configs.ts";

// Values: their ports, their encoding, and the layout of memrefs.
export { type EncodedBuffer, type EncodedInputs, encodeInputs } from "./values/encode.ts";
export { loweredParameters, loweredStruct, spreadFields } from "./values/lowered-memrefs.ts";
export { readMemref } from "./values/memref-contents.ts";
export { elementSpacing, lanesOf, memrefOf, placeMemref } from "./values/memrefs.ts";
export { asSourceValue, flatten } from "./values/nesting.ts";
export {
  externalsOf,
  FROZEN_VALUES,
  localName,
  parametersOf,
  type Port,
  resultPortsOf,
  resultsOf,
  type ResultValue,
  stubInputsOf,
  takesGlobal,
} from "./values/ports.ts";
export {
  elementOffset,
  elementsWithin,
  gather,
  mapContents,
  mayOverlap,
  type StridedWindow,
} from "./values/windows.ts";

// Reading an outcome.
export { bufferWindow, tensorsIn } from "./results/buffer-parts.ts";
export { ResultTree } from "./results/tree.ts";
export { viewValues } from "./results/views.ts";

// Refinement.
export { POISON } from "./refinement/cells.ts";
export {
  describeMismatches,
  findMismatches,
  findUndefMadePoison,
  keepCells,
  type Mismatch,
  poisonedIn,
} from "./refinement/mismatches.ts";
export { type Observation, observe, type ObservedValue } from "./refinement/observe.ts";
export { unexplainedBy } from "./refinement/refines.ts";
export {
  frozenValues,
  type RunSetup,
  type Variant,
  Variants,
  withoutNewFlags,
  withRangeChecks,
} from "./refinement/variants.ts";
