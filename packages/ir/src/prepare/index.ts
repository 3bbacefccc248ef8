export { callIntrinsic } from "./intrinsics/lowering.ts";
export {
  addHiddenFunction,
  callLibmOnLanes,
  declareHostFunction,
  isMemoryAfter,
  memoryAfter,
  OWN_PREFIX,
} from "./own-functions.ts";
export { prepare } from "./prepare.ts";
export { CONSTRUCTORS, DESTRUCTORS } from "./structors.ts";
export { layOutVarargs, vaListOf, varargSlot } from "./varargs.ts";
