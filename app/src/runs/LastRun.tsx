// Frames what a panel shows of the last run, so that an old result never passes for a current one.
import type { ReactNode } from "react";
import { Staleness } from "../ui/Staleness.tsx";
import { CHANGES } from "./outcome.ts";
import { RUN_SHORTCUT } from "./RunControls.tsx";
import { type RunResult, useChangeSinceRun, useRuns } from "./store.ts";

export function LastRun({ children }: { readonly children: (result: RunResult) => ReactNode }): ReactNode {
  const { phase, result } = useRuns();
  const change = useChangeSinceRun();
  const isRunning = phase === "running";
  if (!result) return <p className="placeholder">{isRunning ? "Running…" : `Press ${RUN_SHORTCUT} to run.`}</p>;

  const reason = change && !isRunning ? `Out of date. ${CHANGES[change]}. Press ${RUN_SHORTCUT} to run.` : undefined;
  return (
    <Staleness isStale={isRunning || change !== undefined} reason={reason}>
      {children(result)}
    </Staleness>
  );
}
