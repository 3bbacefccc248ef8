// The first run goes ahead of what is heavy to load: the editor, the graph's layout and the offline copy.
import { useRuns } from "../runs/store.ts";

const LONGEST_WAIT_MILLISECONDS = 1200;

/** Settles once the first result has been painted, or sooner if that takes long. */
export const headStart = new Promise<void>((resolve) => {
  setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
  const unsubscribe = useRuns.subscribe(({ result }) => {
    if (!result) return;
    unsubscribe();
    requestAnimationFrame(() => setTimeout(resolve));
  });
});
