// Calls to LLVM's intrinsics and to the C library, which are declared when first used.
import { declareHostFunction, functionType, mangledType } from "@phiddle/ir";
import type { Builder, Instruction, Type, Value } from "@phiddle/ir";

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
export function callIntrinsic(
  b: Builder,
  name: string,
  returns: Type,
  args: readonly Value[],
  overloads: readonly Type[],
  flags = 0,
): Instruction {
  return callExternal(b, ["llvm", name, ...overloads.map(mangledType)].join("."), returns, args, flags);
}
