// Seeded random numbers. Links hold seeds, so these never change.
/** A number in [0, 1) that depends on its two arguments alone, so a longer buffer starts as a shorter one does. */
export function randomAt(seed: number, index: number): number {
  // The finaliser of MurmurHash3, over a Weyl sequence.
  let hash = Math.imul(index + 1, 0x9e3779b9) ^ Math.imul(seed + 1, 0x7feb352d);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

export function randomInt(low: number, high: number, seed: number, index: number): number {
  return low + Math.floor(randomAt(seed, index) * (high - low + 1));
}

/** A range of floats is cut into so many steps, so that the numbers are short to read. */
export const FLOAT_STEPS = 1000;

export function floatAtStep(low: number, high: number, step: number): number {
  return (low * (FLOAT_STEPS - step) + high * step) / FLOAT_STEPS;
}

export function randomFloat(low: number, high: number, seed: number, index: number): number {
  return floatAtStep(low, high, randomInt(0, FLOAT_STEPS, seed, index));
}
