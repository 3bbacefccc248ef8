import { prepare, type Module } from "@phiddle/ir";

export function link(source: Module, roots: readonly string[]): Module {
  return prepare(source, roots);
}
