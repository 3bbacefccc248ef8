// Numbers and buffers, between JSON, bytes and typed arrays.
export { bufferBytes, checkCount } from "./bytes.ts";
export {
  dtypeBits,
  dtypeOf,
  dtypeSize,
  isFloatDtype,
  isUnsignedDtype,
  markElements,
  type NumberDtype,
  signedDtype,
  sourceDtype,
  TYPE_OF_DTYPE,
  unpackElements,
} from "./dtypes.ts";
export { randomAt, randomFloat, randomInt } from "./random.ts";
export { floatToJson, intToJson, isWhole, misfit, readFloat, readInt, toUnsigned } from "./scalars.ts";
