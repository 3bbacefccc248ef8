// An interprocedural pass may specialise an internal function for what its callers pass and use. Such a function is
// compared through the externally visible functions that reach it.
import { chooseEntryPoint } from "@phiddle/harness";
import { groupBy, type IrFunction } from "@phiddle/ir";
import type { FunctionRequest } from "@phiddle/protocol";
import { openDocument } from "@phiddle/source";
import type { ResolvedPair } from "./index.ts";

const MAX_CALLERS = 8;

/**
 * The non-internal functions that reach `fn`, nearest first. Empty if its address is taken, as then anything may call
 * it.
 */
function visibleCallers(fn: IrFunction): IrFunction[] {
  const instructions = fn.module.instructions();
  const isTaken = instructions.some(({ operands, callee }) =>
    operands.slice(callee ? 1 : 0).some((operand) => operand.kind === "symbol" && operand.name === fn.name),
  );
  const calls = groupBy(
    instructions.filter(({ callee }) => callee),
    ({ callee }) => callee,
  );
  const callsOf = new Map(calls.map((group) => [group[0]!.callee, group]));
  const reached = new Set(isTaken ? [] : [fn]);
  for (const callee of reached)
    if (callee.isInternal) for (const { block } of callsOf.get(callee) ?? []) reached.add(block.fn);
  return [...reached].filter(({ isInternal, isHidden }) => !isInternal && !isHidden);
}

/**
 * The pairs of callers to compare in place of an internal function. Empty unless the second is the same function in
 * another module, or is a caller that has inlined it.
 */
export function callerPairs([first, second]: ResolvedPair["requests"]): ResolvedPair["requests"][] {
  const { fn } = chooseEntryPoint(first);
  const others = openDocument(second).functions;
  const namesake = others.find(({ name }) => name === fn.name);
  if (!fn.isInternal || namesake === fn) return [];
  const callers = visibleCallers(fn).filter(({ name }) => others.some((other) => other.name === name));
  if (![fn, ...(namesake ? [] : callers)].some(({ name }) => name === (second.function ?? fn.name))) return [];
  const named = (request: FunctionRequest, name: string): FunctionRequest => ({ ...request, function: name });
  return callers.slice(0, MAX_CALLERS).map(({ name }) => [named(first, name), named(second, name)]);
}
