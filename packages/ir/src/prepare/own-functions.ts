// Functions that the source does not have. Their names keep them apart from a program's own `sin` or `malloc`.
import type { IrFunction, Module } from "../module.ts";
import type { FunctionType } from "../types.ts";

export const OWN_PREFIX = "phiddle.";

export function addHiddenFunction(module: Module, name: string, type: FunctionType): IrFunction {
  const fn = module.addFunction(name, type);
  fn.isHidden = true;
  fn.isInternal = true;
  fn.addBlock("entry");
  return fn;
}

/** The C library's function of this name, whatever the program means by it. */
export function declareHostFunction(module: Module, name: string, type: FunctionType): IrFunction {
  return module.functions.get(OWN_PREFIX + name) ?? module.addFunction(OWN_PREFIX + name, type);
}
