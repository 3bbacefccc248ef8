// Whether things may move.

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
