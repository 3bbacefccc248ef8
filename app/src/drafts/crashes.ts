// In Chromium, a worker that runs out of memory takes the whole tab with it. A reload must not do the same again.
import { isBusy, useRuns } from "../runs/store.ts";

/** In the tab's own storage, during a run. Only a crash leaves it behind. */
const RUNNING = "phiddle.running";

/** Says whether the tab died in its last run, and starts watching for the next time. */
export function watchForCrashes(): boolean {
  const hasCrashed = sessionStorage.getItem(RUNNING) !== null;
  mark(false);
  useRuns.subscribe((state) => mark(isBusy(state)));
  addEventListener("pagehide", () => mark(false));
  return hasCrashed;
}

function mark(isRunning: boolean): void {
  try {
    if (isRunning) sessionStorage.setItem(RUNNING, "");
    else sessionStorage.removeItem(RUNNING);
  } catch {
    // The storage is full, and the drafts say so.
  }
}
