// Run, its shortcut, Stop, and the choices of how to run.
import { type ReactNode, useEffect } from "react";
import { stopMoving, useSession } from "../debugger/store.ts";
import { StepButton } from "../debugger/Transport.tsx";
import { Icon } from "../ui/Icon.tsx";
import { allowReordering, chooseEngine, run, stop } from "./run.ts";
import { type EngineChoice, isBusy, useRuns } from "./store.ts";

export const RUN_SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘ Enter" : "Ctrl+Enter";

const ENGINE_LABELS: Record<EngineChoice, string> = {
  both: "WebAssembly, checked",
  wasm: "WebAssembly only",
  interpreter: "Interpreter only",
};

export function RunControls(): ReactNode {
  const isRunning = useRuns(isBusy);
  const isSearching = useSession((session) => session.isSearching);
  useEffect(() => {
    addEventListener("keydown", runOnShortcut);
    return () => removeEventListener("keydown", runOnShortcut);
  }, []);

  return (
    <>
      <button className="primary" title={RUN_SHORTCUT} aria-keyshortcuts="Control+Enter Meta+Enter" onClick={run}>
        <Icon name="play" />
        Run
      </button>
      <StepButton />
      <button disabled={!isRunning && !isSearching} onClick={isSearching ? stopMoving : stop}>
        <Icon name="stop" />
        Stop
      </button>
    </>
  );
}

export function EnginePicker(): ReactNode {
  const engine = useRuns((state) => state.engine);
  return (
    <select
      className="engine-picker quiet"
      aria-label="Engine"
      title="WebAssembly is fast. The interpreter finds undefined behaviour, and checks WebAssembly's result."
      value={engine}
      onChange={(event) => chooseEngine(event.target.value as EngineChoice)}
    >
      {Object.entries(ENGINE_LABELS).map(([choice, label]) => (
        <option key={choice} value={choice}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function ReorderSwitch(): ReactNode {
  const isOn = useRuns((state) => state.reassociate);
  return (
    <label className="reorder-switch" title="Lets float sums and products become SIMD. Their rounding may change.">
      <input type="checkbox" role="switch" aria-checked={isOn} checked={isOn} onChange={() => allowReordering(!isOn)} />
      Reorder float reductions
    </label>
  );
}

function runOnShortcut(event: KeyboardEvent): void {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  run();
}
