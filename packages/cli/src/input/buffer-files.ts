// A buffer from a .npy, CSV or raw file. Few commands need these readers, so they are loaded late.
import { bufferFileKind, type NumberBuffer, readBuffer } from "@phiddle/protocol/files";
import { type BufferValue, type Diagnostic, type InputDescription, isBuffer } from "@phiddle/protocol";
import { reasonOf } from "../errors.ts";
import { readBytes } from "./read-file.ts";

/** Adds to `warnings` what was changed or left out. */
export async function loadBuffer(
  path: string,
  input: InputDescription | undefined,
  warnings: Diagnostic[],
): Promise<BufferValue> {
  if (!input) throw new Error(`'${path}' is given for an input that the function does not have`);
  const { name, type, value } = input;
  if (!isBuffer(value) || value.dtype === "ptr") {
    throw new Error(`'${path}' cannot fill ${name}: this ${type} is not a buffer of numbers`);
  }
  try {
    const file = readBuffer(path, await readBytes(path, bufferFileKind(path)), { type, buffer: value as NumberBuffer });
    for (const warning of file.warnings) {
      warnings.push({ severity: "warning", line: 1, column: 1, message: `'${path}' for ${name}: ${warning}` });
    }
    return file.buffer;
  } catch (error) {
    throw new Error(`cannot read '${path}' for ${name}: ${reasonOf(error)}`, { cause: error });
  }
}
