// Frames what a panel shows: the moment while debugging, or else the last run, which never passes for current if it is not.
import type { Moment } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { CHANGES } from "../runs/outcome.ts";
import { type RunResult, useChangeSinceRun, useRuns } from "../state/run.ts";
import { useMoment } from "../state/session.ts";
import { Staleness } from "../ui/Staleness.tsx";

/** Names the button and not its shortcut, since a phone has no keys. */
const HOW_TO_RUN = "Press Run.";

/** At least one of `moment` and `result` is present. If both are, they belong to the same run. */
export interface ShownOutcome {
  readonly moment?: Moment;
  readonly result?: RunResult;
  readonly isStale: boolean;
}

export function OutcomeFrame({ children }: { readonly children: (shown: ShownOutcome) => ReactNode }): ReactNode {
  const { phase, result } = useRuns();
  const moment = useMoment();
  const change = useChangeSinceRun();
  if (moment) {
    return (
      <Staleness isStale={false}>{children({ moment, result: change ? undefined : result, isStale: false })}</Staleness>
    );
  }

  const isRunning = phase === "running";
  if (!result) return <p className="placeholder">{isRunning ? "Running…" : HOW_TO_RUN}</p>;

  const isStale = isRunning || change !== undefined;
  const reason = change && !isRunning ? `Out of date. ${CHANGES[change]}. ${HOW_TO_RUN}` : undefined;
  return (
    <Staleness isStale={isStale} reason={reason}>
      {children({ result, isStale })}
    </Staleness>
  );
}
