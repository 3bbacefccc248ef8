// The variables that a caller may have changed, so that a function must not rely on their initialisers.
import { isOverridable } from "@phiddle/harness";
import { CONSTRUCTORS, type Type } from "@phiddle/ir";
import type { CompareSide, CompareSides } from "./side.ts";

const MOST_BYTES = 4 << 20;

function holdsPointers(type: Type): boolean {
  if (type.kind === "struct") return type.fields.some(holdsPointers);
  return type.kind === "array" || type.kind === "vector" ? holdsPointers(type.element) : type.kind === "ptr";
}

function isChangeable({ program: { module } }: CompareSide, name: string): boolean {
  const variable = module.variables.get(name);
  if (!variable || !isOverridable(variable)) return false;
  return !holdsPointers(variable.type) && module.layout.allocSize(variable.type) <= MOST_BYTES;
}

/**
 * Empty for `main`, before which nothing runs, and for a module with constructors, whose work a pass may have folded
 * into the initialisers.
 */
export function changeableVariables(sides: CompareSides): string[] {
  const [{ program, variables }] = sides;
  if (program.entry === "main" || program.module.functions.has(CONSTRUCTORS)) return [];
  return variables.filter((name) => sides.every((side) => isChangeable(side, name)));
}
