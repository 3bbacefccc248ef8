// Calls a function that has no harness of its own: infers and encodes its inputs, runs it, reads the outcome, and judges
// whether one outcome refines another.
export { DATA_STYLES } from "./infer/choice.ts";
export { buffersIn, type GivenInputs, givenArgument, givenGlobal, openIntegers } from "./infer/given.ts";
export { InputCandidate } from "./infer/guess.ts";
export { allowsNull } from "./infer/hints.ts";
export { type Inference, inferInputs } from "./infer/index.ts";
export { type Effort, probe } from "./infer/probe.ts";
export { TRIAL_STEPS } from "./infer/search.ts";
export { resizableParams } from "./infer/sizings.ts";
export { plainResults, USUAL_RESULTS } from "./infer/stub-results.ts";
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
export { bufferWindow, tensorsIn } from "./results/buffer-parts.ts";
export { ResultTree } from "./results/tree.ts";
export { viewValues } from "./results/views.ts";
export { describeCounts, sourceSuccessor } from "./run/counts.ts";
export { replyFor, treeOf } from "./run/execution.ts";
export { run, viewInputs, viewRun } from "./run/reply.ts";
export { printStage, viewPipeline, viewStage } from "./stages.ts";
export {
  isOverridable,
  chooseEntryPoint,
  compileRoots,
  linkRoots,
  EntryPoint,
  throwIfUnlowered,
  weakSymbols,
} from "./entry-point.ts";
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
  type ResultValue,
  resultPortsOf,
  resultsOf,
  stubInputsOf,
  takesGlobal,
} from "./values/ports.ts";
export {
  elementsWithin,
  gather,
  mapContents,
  mayOverlap,
  elementOffset,
  type StridedWindow,
} from "./values/windows.ts";
