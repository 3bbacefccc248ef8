// Completes a prepared module with the parts of the C library that are not host functions.
import { Builder, type IrFunction, type Module, NO_ATTRS, prepare } from "@phiddle/ir";
import { mangled } from "../library/demangled.ts";
import { findHostFunction, isPureHostFunction } from "../library/index.ts";
import { COMPLEX } from "./complex.ts";
import { type IrDefinition, sizeType } from "./definition.ts";
import { EXIT_HANDLERS } from "./exit-handlers.ts";
import { buildRunnerAdapter, needsRunnerAdapter } from "./mlir-runner.ts";
import { OPERATIONS } from "./operations.ts";
import { PAIRS } from "./pairs.ts";
import { SORTING } from "./sorting.ts";
import { defineVariable } from "./variables.ts";

const DEFINITIONS = new Map(Object.entries({ ...OPERATIONS, ...SORTING, ...EXIT_HANDLERS, ...COMPLEX, ...PAIRS }));

export const isLibraryFunction = (name: string): boolean => DEFINITIONS.has(mangled(name)) || !!findHostFunction(name);

function definitionOf(fn: IrFunction): IrDefinition | undefined {
  return needsRunnerAdapter(fn)
    ? { types: () => [fn.type], build: buildRunnerAdapter }
    : DEFINITIONS.get(mangled(fn.name));
}

function defineFunction(fn: IrFunction): void {
  const definition = definitionOf(fn);
  if (isPureHostFunction(fn.name)) fn.effect = "pure";
  if (!definition?.types(sizeType(fn.module)).includes(fn.type)) return;
  fn.isHidden = true;
  fn.isInternal = true;
  fn.effect = definition.isPure ? "pure" : "any";
  // The declaration's attributes describe the real library's body, not this one.
  for (const param of fn.params) param.attrs = NO_ATTRS;
  fn.returnAttrs = NO_ATTRS;
  const builder = new Builder(fn.addBlock("entry"));
  builder.ret(definition.build(builder, fn.params));
}

/**
 * `prepare`, and then the functions that call back or are plain operations, and the runtime's own variables.
 * A weak symbol is null, unless the library has it or it is among those that the run is `given`.
 */
export function link(source: Module, roots: readonly string[], given: readonly string[] = []): Module {
  const module = prepare(source, roots, (name) => isLibraryFunction(name) || given.includes(name));
  const declarations = [...module.functions.values()].filter((fn) => !fn.hasBody);
  for (const fn of declarations) defineFunction(fn);
  for (const variable of module.variables.values()) if (!variable.initializer) defineVariable(module, variable);
  return module;
}
