// What the user has chosen to compare, and the little that the rest of the page knows of a comparison.
import type { Comparison, Inputs } from "@phiddle/engine/protocol";
import { create } from "zustand";
import { useSession } from "../debugger/store.ts";
import { beforeOpening, useDocument } from "../document/store.ts";
import { useRuns } from "../runs/store.ts";
import { showPanel, useTabs } from "../shell/store.ts";
import type { Summary } from "../status/summary.ts";

interface Activity {
  /** For the status element, while the panel is shown. */
  readonly summary?: Summary;
  /** Of the pair that is shown, for a link. */
  readonly found?: Inputs;
  /** Present while the worker is busy. */
  readonly stop?: () => void;
}

export const COMPARE_PANEL = "Compare";
export const COMPARING: Summary = { tone: "busy", text: "Comparing…" };

export const useComparison = create<Comparison>(() => ({}));
export const useCompareActivity = create<Activity>(() => ({}));

export const useIsCompareShown = (): boolean => useTabs(({ Program }) => Program === COMPARE_PANEL);

/** Undefined unless the panel is in front. */
export function useCompareSummary(): Summary | undefined {
  const summary = useCompareActivity((activity) => activity.summary);
  return useIsCompareShown() ? (summary ?? COMPARING) : undefined;
}

/** Any new choice leaves the open pair, and a link's counterexample, behind. */
export function chooseComparison(change: Comparison): void {
  useComparison.setState({ pair: undefined, counterexample: undefined, ...change });
}

/** The panel compares for as long as it is shown. */
export function showComparison(): void {
  showPanel("Program", COMPARE_PANEL);
}

/** The panel takes the room of the results, so it makes way when those are wanted. */
export function leaveComparison(): void {
  if (useTabs.getState().Program === COMPARE_PANEL) showPanel("Program", "Graph");
}

function dropCounterexample(): void {
  if (useComparison.getState().counterexample) useComparison.setState({ counterexample: undefined });
}

useDocument.subscribe((now, before) => now.source !== before.source && dropCounterexample());
useRuns.subscribe((now, before) => now.reassociate !== before.reassociate && dropCounterexample());
useSession.subscribe((now, before) => now.isMoving && !before.isMoving && leaveComparison());

/** Call it after `keepDrafts`, which saves the second text before it goes. */
export function compareEachDocumentAfresh(): void {
  beforeOpening(() => {
    useComparison.setState({}, true);
    leaveComparison();
  });
}
