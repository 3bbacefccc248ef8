// Lets the first run go ahead of what is heavy to load: the editor, the other workers and the offline copy wait on
// this.

const LONGEST_WAIT_MILLISECONDS = 1200;

let settle: () => void;

/** Settles once the first result has been painted, or sooner if that takes long. */
export const firstResult = new Promise<void>((resolve) => {
  settle = resolve;
  setTimeout(resolve, LONGEST_WAIT_MILLISECONDS);
});

/** To be called when a result is about to be painted. */
export function markFirstResult(): void {
  requestAnimationFrame(() => setTimeout(settle));
}
