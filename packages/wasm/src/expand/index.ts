// Expansion, before legalising: operations that WebAssembly lacks become plain IR, for scalars and vectors alike. It
// comes after the optimiser, to which `exp` or an `fadd` of halves is thus one lane-wise operation like any other.
import { cloneModule, type Module } from "@phiddle/ir";
import { expandElementary, isElementary } from "./elementary.ts";
import { computesWithHalves, expandHalves } from "./halves.ts";

/** Gives a copy, unless there is nothing to expand. */
export function expandOperations(module: Module): Module {
  if (!module.instructions().some((inst) => isElementary(inst) || computesWithHalves(inst))) return module;
  const copy = cloneModule(module);
  for (const fn of copy.definitions()) {
    expandHalves(fn);
    expandElementary(fn);
  }
  return copy;
}
