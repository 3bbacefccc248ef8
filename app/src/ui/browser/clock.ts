// How short a time the browser can tell from none.

/** Firefox's clock gives only whole milliseconds. */
function isCoarse(): boolean {
  const start = performance.now();
  let now = start;
  while (now === start) now = performance.now();
  return Number.isInteger(start) && Number.isInteger(now);
}

/** In milliseconds. */
export const CLOCK_TICK = isCoarse() ? 1 : 0.1;
