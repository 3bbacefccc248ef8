// The inputs that the user has edited. All others are inferred anew for each run.
import type { FunctionSummary, SomeInputs } from "@phiddle/engine/protocol";
import { create } from "zustand";
import { useSelectedFunction } from "../document/store.ts";

/** The `args` and `globals` of a request. */
export type Edits = SomeInputs;

export type EditsByFunction = ReadonlyMap<string, Edits>;

export const useEditStore = create<{ readonly byFunction: EditsByFunction }>(() => ({ byFunction: new Map() }));

/** Edits belong to a name and a signature, so they are back if a change to the signature is undone. */
const keyOf = ({ name, signature }: FunctionSummary): string => JSON.stringify([name, signature]);

export function editsFor(byFunction: EditsByFunction, fn: FunctionSummary | undefined): Edits | undefined {
  return fn && byFunction.get(keyOf(fn));
}

/** Those of the selected function. */
export function useEdits(): Edits | undefined {
  const selected = useSelectedFunction();
  return useEditStore(({ byFunction }) => editsFor(byFunction, selected));
}

export function countEdits(edits: Edits | undefined): number {
  return edits ? edits.args.filter((value) => value !== null).length + Object.keys(edits.globals).length : 0;
}

export function setEdits(fn: FunctionSummary, edits: Edits | undefined): void {
  const byFunction = new Map(useEditStore.getState().byFunction);
  if (edits && countEdits(edits) > 0) byFunction.set(keyOf(fn), edits);
  else byFunction.delete(keyOf(fn));
  useEditStore.setState({ byFunction });
}
