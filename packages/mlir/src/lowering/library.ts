// Calls to LLVM's intrinsics and to the C library, which are declared when first used.
import { Fault, functionType, mangledType, type Builder, type Instruction, type Type, type Value } from "@phiddle/ir";

export function callExternal(b: Builder, name: string, returns: Type, args: readonly Value[], flags = 0): Instruction {
  const { module } = b.fn;
  const params = args.map((arg) => arg.type);
  const type = functionType(returns, params);
  const callee = module.functions.get(name) ?? module.addFunction(name, type);
  if (callee.type !== type)
    throw new Fault("unsupported", `this op needs the library's '${name}', which the file hides`);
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
