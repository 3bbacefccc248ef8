// What the debugger, the last run and the user's choices have to show on a graph.
import type { Breakpoint, Graph, RunCounts } from "@phiddle/protocol";
import { useMemo } from "react";
import { useChangeSinceRun, useRuns } from "../../state/run.ts";
import { useChosenFrame, useMoment, useSelection } from "../../state/session.ts";
import { shownBreakpoints, useWorkspace } from "../../state/workspace.ts";
import { type ExecutionCounts, executionCountsOf, locate, type PausedPosition } from "./position.ts";

export type BlockBreakpoint = Extract<Breakpoint, { block: string }>;

export interface Overlay {
  readonly position?: PausedPosition;
  readonly tally?: ExecutionCounts;
  readonly selectedLine?: number;
  readonly breakpoints: readonly BlockBreakpoint[];
}

export const NO_OVERLAY: Overlay = { breakpoints: [] };

/** Those of the last run, unless anything has changed since, or the check gave up before the run's end. */
function useRunCounts(): RunCounts | undefined {
  const { phase, result } = useRuns();
  const change = useChangeSinceRun();
  if (!result || change || phase === "running") return undefined;
  return result.view.counts;
}

/** The graph must be of the source as it now is, since ids do not outlast an edit. */
export function useOverlay(graph: Graph | undefined): Overlay {
  const moment = useMoment();
  const frame = useChosenFrame();
  const runCounts = useRunCounts();
  const selected = useSelection(({ value }) => value);
  const allBreakpoints = useWorkspace(shownBreakpoints);

  const position = useMemo(
    () => (graph && moment && frame?.function === graph.function ? locate(graph, frame, moment) : undefined),
    [graph, moment, frame],
  );
  const counts = graph && (moment ? moment.counts : runCounts)?.get(graph.function);
  const tally = useMemo(() => graph && counts && executionCountsOf(graph, counts), [graph, counts]);
  const breakpoints = useMemo(
    () =>
      allBreakpoints.filter((each): each is BlockBreakpoint => "block" in each && each.function === graph?.function),
    [allBreakpoints, graph],
  );
  const selectedLine = selected?.function === graph?.function ? selected?.line : undefined;
  return graph ? { position, tally, selectedLine, breakpoints } : NO_OVERLAY;
}
