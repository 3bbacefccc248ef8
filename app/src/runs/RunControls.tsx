// Run, Step, Compare and Stop, and their shortcuts.
import type { ReactNode } from "react";
import { stopBenchmark, useBenchmark } from "../benchmark/store.ts";
import { useCompareActivity } from "../compare/activity.ts";
import { step } from "../debugger/commands.ts";
import { leaveComparison, showPanel } from "../state/actions.ts";
import { isBusy, run, stop, useRuns } from "../state/run.ts";
import { stopMoving, useSession } from "../state/session.ts";
import { useWorkspace } from "../state/workspace.ts";
import { COMMAND_KEY, useShortcut } from "../ui/browser/keys.ts";
import { Icon } from "../ui/Icon.tsx";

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

function StepButton(): ReactNode {
  return (
    <button title="Step through the function, one operation at a time (F11)" onClick={() => step("forward")}>
      <Icon name="into" />
      Step
    </button>
  );
}

function CompareButton(): ReactNode {
  return (
    <button title="Did a transformation change the result? Run both versions on many inputs" onClick={compare}>
      <Icon name="compare" />
      Compare
    </button>
  );
}

/** Shows the panel, and resumes a comparison that was stopped. */
function compare(): void {
  showPanel("Compare");
  void import("../compare/scheduler.ts").then(({ resume }) => resume());
}
