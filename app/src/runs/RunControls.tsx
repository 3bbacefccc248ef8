// Run, Step, Compare and Stop, and their shortcuts.
import type { ReactNode } from "react";
import { stopBenchmark, useBenchmark } from "../benchmark/store.ts";
import { useCompareActivity } from "../compare/activity.ts";
import { CompareButton } from "../compare/CompareButton.tsx";
import { StepButton } from "../debugger/StepButton.tsx";
import { leaveComparison, showPanel } from "../state/actions.ts";
import { isBusy, run, stop, useRuns } from "../state/run.ts";
import { stopMoving, useSession } from "../state/session.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Icon } from "../ui/Icon.tsx";
import { COMMAND_KEY, useShortcut } from "../ui/keys.ts";

export const RUN_SHORTCUT = `${COMMAND_KEY}+Enter`;
export const STOP_SHORTCUT = `${COMMAND_KEY}+.`;

const ACTIONS: Partial<Record<string, () => void>> = { Enter: runInView, ".": stopWork };

export function RunControls(): ReactNode {
  const isRunning = useRuns(isBusy);
  const isSearching = useSession((session) => session.isSearching);
  const isTiming = useBenchmark(({ running }) => running !== undefined);
  const isComparing = useCompareActivity((activity) => activity.stop !== undefined);
  useShortcut(handleKey);

  return (
    <>
      <button className="primary" title={RUN_SHORTCUT} aria-keyshortcuts="Control+Enter Meta+Enter" onClick={runInView}>
        <Icon name="play" />
        Run
      </button>
      <StepButton />
      <CompareButton />
      <button
        title={STOP_SHORTCUT}
        disabled={!isRunning && !isSearching && !isTiming && !isComparing}
        onClick={stopWork}
      >
        <Icon name="stop" />
        Stop
      </button>
    </>
  );
}

function runInView(): void {
  leaveComparison();
  if (useWorkspace.getState().panels.Outcome === "Benchmark") showPanel("Results");
  run();
}

function stopWork(): void {
  useCompareActivity.getState().stop?.();
  stopBenchmark();
  if (useSession.getState().isSearching) stopMoving();
  else if (isBusy(useRuns.getState())) stop();
}

function handleKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const action = ctrlKey || metaKey ? ACTIONS[key] : undefined;
  action?.();
  return action !== undefined;
}
