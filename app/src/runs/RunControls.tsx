// Run, Step and Stop, and their shortcuts.
import type { ReactNode } from "react";
import { stopBenchmark, useBenchmark } from "../benchmark/store.ts";
import { stopMoving, useSession } from "../debugger/store.ts";
import { StepButton } from "../debugger/Transport.tsx";
import { Icon } from "../ui/Icon.tsx";
import { COMMAND_KEY, useShortcut } from "../ui/keys.ts";
import { run, stop } from "./run.ts";
import { isBusy, useRuns } from "./store.ts";

export const RUN_SHORTCUT = `${COMMAND_KEY}+Enter`;
export const STOP_SHORTCUT = `${COMMAND_KEY}+.`;

const ACTIONS: Partial<Record<string, () => void>> = { Enter: run, ".": stopWork };

export function RunControls(): ReactNode {
  const isRunning = useRuns(isBusy);
  const isSearching = useSession((session) => session.isSearching);
  const isTiming = useBenchmark(({ underWay }) => underWay !== undefined);
  useShortcut(obeyKey);

  return (
    <>
      <button className="primary" title={RUN_SHORTCUT} aria-keyshortcuts="Control+Enter Meta+Enter" onClick={run}>
        <Icon name="play" />
        Run
      </button>
      <StepButton />
      <button title={STOP_SHORTCUT} disabled={!isRunning && !isSearching && !isTiming} onClick={stopWork}>
        <Icon name="stop" />
        Stop
      </button>
    </>
  );
}

function stopWork(): void {
  stopBenchmark();
  if (useSession.getState().isSearching) stopMoving();
  else if (isBusy(useRuns.getState())) stop();
}

function obeyKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const action = ctrlKey || metaKey ? ACTIONS[key] : undefined;
  action?.();
  return action !== undefined;
}
