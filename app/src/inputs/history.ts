// Changes the inputs, and remembers what they were. One click can replace a file or typed values, so each can be undone.
import { create } from "zustand";
import { setInputs } from "../state/actions.ts";
import { useSelectedFunction } from "../state/inspection.ts";
import { run } from "../state/run.ts";
import { type Edits, type FunctionKey, shownEdits, useWorkspace, type Workspace } from "../state/workspace.ts";

const MAX_CHANGES = 100;

interface InputChange {
  readonly scope: string;
  readonly before: Edits | undefined;
}

const useChanges = create<readonly InputChange[]>(() => []);

/** Tells one function's inputs from those of any other, here or in another workspace. */
export const scopeOf = ({ id, visit }: Workspace, { name, signature }: FunctionKey): string =>
  JSON.stringify([id, visit?.kind, name, signature]);

/** Changing an input runs the function again. */
export function applyEdits(fn: FunctionKey, edits: Edits | undefined): void {
  const workspace = useWorkspace.getState();
  const change = { scope: scopeOf(workspace, fn), before: shownEdits(workspace, fn) };
  useChanges.setState((changes) => [...changes.slice(1 - MAX_CHANGES), change], true);
  setInputs(fn, edits);
  run();
}

/** Undefined if the selected function's inputs have not been changed. */
export function useUndo(): (() => void) | undefined {
  const fn = useSelectedFunction();
  const scope = useWorkspace((workspace) => fn && scopeOf(workspace, fn));
  const last = useChanges((changes) => changes.findLast((change) => change.scope === scope));
  if (!fn || !last) return undefined;
  return () => {
    useChanges.setState((changes) => changes.filter((change) => change !== last), true);
    setInputs(fn, last.before);
    run();
  };
}
