// Makes a function each of the lists `@llvm.global_ctors` and `@llvm.global_dtors`.
import { Builder } from "../edit/builder.ts";
import { type Constant, memberOf, partsOf, uniformInt } from "../constants.ts";
import { throwIfInvalid } from "../diagnostics.ts";
import type { GlobalVariable, IrFunction, Module } from "../module.ts";
import { functionType, VOID } from "../types.ts";
import { addHiddenFunction, OWN_PREFIX } from "./own-functions.ts";

/** The function, of type `void ()`, that an engine calls before the entry, if the module has it. */
export const CONSTRUCTORS = `${OWN_PREFIX}constructors`;
/** The function, of type `void ()`, that an engine calls after `main` returns or `exit` is called. */
export const DESTRUCTORS = `${OWN_PREFIX}destructors`;

function byPriority(list: GlobalVariable | undefined): Constant[] {
  throwIfInvalid(list?.error);
  const entries = list?.initializer ? partsOf(list.initializer) : [];
  const priority = (entry: Constant): number => Number(uniformInt(memberOf(entry, 0) ?? entry) ?? 0n);
  return entries
    .toSorted((a, b) => priority(a) - priority(b))
    .flatMap((entry) => memberOf(entry, 1) ?? [])
    .filter((callee) => callee.type.kind === "ptr" && callee.kind !== "zero");
}

function addCaller(module: Module, name: string, callees: readonly Constant[]): IrFunction[] {
  if (callees.length === 0) return [];
  const fn = addHiddenFunction(module, name, functionType(VOID, []));
  const builder = new Builder(fn.entry);
  for (const callee of callees) builder.emit("call", VOID, [callee], { elementType: fn.type });
  builder.ret();
  return [fn];
}

export function addStructors(source: Module, into: Module): IrFunction[] {
  return [
    ...addCaller(into, CONSTRUCTORS, byPriority(source.variables.get("llvm.global_ctors"))),
    ...addCaller(into, DESTRUCTORS, byPriority(source.variables.get("llvm.global_dtors")).toReversed()),
  ];
}
