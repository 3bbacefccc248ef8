// The last run, and whether it still describes what is on the screen.
import type { EngineName, RunView } from "@phiddle/engine/protocol";
import { create } from "zustand";
import { useDocument, useTarget } from "../document/store.ts";
import { type Edits, useEdits } from "../inputs/store.ts";

/** `both` runs WebAssembly, and then checks it against the interpreter. */
export type EngineChoice = EngineName | "both";

export interface RunResult {
  readonly source: string;
  readonly dump?: number;
  readonly function?: string;
  readonly edits?: Edits;
  readonly view: RunView;
}

/** What is going on, or else how the last run was cut short. */
export type Phase = "idle" | "running" | "checking" | "stopped" | "unchecked";

interface RunState {
  readonly engine: EngineChoice;
  /** Float reductions may be reordered, although the source does not say so. */
  readonly reassociate: boolean;
  readonly phase: Phase;
  readonly result?: RunResult;
}

export const useRuns = create<RunState>(() => ({ engine: "both", reassociate: false, phase: "idle" }));

export const isBusy = ({ phase }: RunState): boolean => phase === "running" || phase === "checking";

export type Change = "source" | "dump" | "function" | "inputs";

/** What has changed since the last result, if anything. */
export function useChangeSinceRun(): Change | undefined {
  const result = useRuns((state) => state.result);
  const isSameSource = useDocument((state) => state.source === result?.source);
  const isSameDump = useDocument((state) => state.dump === result?.dump);
  const target = useTarget();
  const edits = useEdits();
  if (!result) return undefined;
  if (!isSameSource) return "source";
  if (!isSameDump) return "dump";
  // The inspection is about to catch up with a run that began right after an edit.
  if (target?.source !== result.source) return undefined;
  if (result.function === undefined) return undefined;
  if (target.function !== result.function) return "function";
  return edits === result.edits ? undefined : "inputs";
}
