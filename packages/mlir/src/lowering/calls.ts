// Calls. Each argument and result crosses a call as one IR value, and several results as a struct. Intrinsics and C
// library functions are declared when first used.
import {
  type Builder,
  declareHostFunction,
  functionType,
  type Instruction,
  mangledType,
  poisonOf,
  structType,
  type Type,
  type Value,
} from "@phiddle/ir";
import { isBuffer, type MlirType } from "../tree/types.ts";
import { BufferRef } from "./memory/buffer.ts";
import { isBare, partTypes, type ValueParts } from "./types.ts";

/** One value as it is, or several as a struct. */
export function bundle(b: Builder, values: readonly Value[]): Value | undefined {
  if (values.length <= 1) return values[0];
  const empty: Value = poisonOf(structType(values.map(({ type }) => type)));
  return values.reduce((struct, value, field) => b.insertValue(struct, value, field), empty);
}

export function unbundle(b: Builder, value: Value, count: number): Value[] {
  return count === 1 ? [value] : Array.from({ length: count }, (_, field) => b.extractValue(value, field));
}

export function toPassed(b: Builder, type: MlirType, parts: ValueParts): Value {
  return isBare(type) ? parts[0]! : bundle(b, parts)!;
}

export function fromPassed(b: Builder, type: MlirType, passed: Value): ValueParts {
  const count = partTypes(type).length;
  if (!isBuffer(type)) return unbundle(b, passed, count);
  return BufferRef.fromParts(type, isBare(type) ? [passed] : unbundle(b, passed, count)).parts;
}

export function callExternal(b: Builder, name: string, returns: Type, args: readonly Value[], flags = 0): Instruction {
  const { module } = b.fn;
  const params = args.map((arg) => arg.type);
  const type = functionType(returns, params);
  const known = module.functions.get(name);
  const isTaken = module.variables.has(name) || known?.origin !== undefined;
  const callee = isTaken ? declareHostFunction(module, name, type) : (known ?? module.addFunction(name, type));
  return b.call(callee, args, flags);
}

/** Calls `llvm.NAME`, with a suffix such as `.v4f32` for each of the `overloads`. */
export function callLlvmIntrinsic(
  b: Builder,
  name: string,
  returns: Type,
  args: readonly Value[],
  overloads: readonly Type[],
  flags = 0,
): Instruction {
  return callExternal(b, ["llvm", name, ...overloads.map(mangledType)].join("."), returns, args, flags);
}
