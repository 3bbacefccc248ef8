// Counts in words.

export const formatCount = (count: number): string => count.toLocaleString("en");

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
