// Frames what a panel shows: the moment while debugging, or else the last run, which never passes for current if it is not.
import type { Moment } from "@phiddle/engine/protocol";
import type { ReactNode } from "react";
import { useMoment } from "../debugger/store.ts";
import { CHANGES } from "../runs/outcome.ts";
import { RUN_SHORTCUT } from "../runs/RunControls.tsx";
import { type RunResult, useChangeSinceRun, useRuns } from "../runs/store.ts";
import { Staleness } from "../ui/Staleness.tsx";

/** It has one or both. Beside a moment, the result is that of the same run. */
export interface Shown {
  readonly moment?: Moment;
  readonly result?: RunResult;
  readonly isStale: boolean;
}

export function Outcome({ children }: { readonly children: (shown: Shown) => ReactNode }): ReactNode {
  const { phase, result } = useRuns();
  const moment = useMoment();
  const change = useChangeSinceRun();
  if (moment) {
    return (
      <Staleness isStale={false}>{children({ moment, result: change ? undefined : result, isStale: false })}</Staleness>
    );
  }

  const isRunning = phase === "running";
  if (!result) return <p className="placeholder">{isRunning ? "Running…" : `Press ${RUN_SHORTCUT} to run.`}</p>;

  const isStale = isRunning || change !== undefined;
  const reason = change && !isRunning ? `Out of date. ${CHANGES[change]}. Press ${RUN_SHORTCUT} to run.` : undefined;
  return (
    <Staleness isStale={isStale} reason={reason}>
      {children({ result, isStale })}
    </Staleness>
  );
}
