// In Chromium, a worker that runs out of memory takes the whole tab with it. A reload must not do the same again.
import { isBusy, useRuns } from "../state/run.ts";

/** In the tab's own storage, during a run. Only a crash leaves it behind. */
const RUNNING = "phiddle.running";

/** Says whether the tab died in its last run, and starts watching for the next time. */
export function watchForCrashes(): boolean {
  useRuns.subscribe((state) => mark(isBusy(state)));
  addEventListener("pagehide", () => mark(false));
  return mark(false);
}

/** Sets or clears the mark, and returns whether it was set before. */
function mark(isRunning: boolean): boolean {
  try {
    const wasMarked = sessionStorage.getItem(RUNNING) !== null;
    if (isRunning) sessionStorage.setItem(RUNNING, "");
    else sessionStorage.removeItem(RUNNING);
    return wasMarked;
  } catch {
    // The storage is blocked or full, and the drafts say so.
    return false;
  }
}
