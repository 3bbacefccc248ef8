// Formats counts and messages for the page.

export const formatCount = (count: number): string => count.toLocaleString("en");

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Capitalises one of the engine's messages, which begin in lower case to follow "error:". Only a plain word gets a
 * capital: `'fadd'`, `i32` and `memref.load` are code.
 */
export function asSentence(message: string): string {
  return message.replace(/^[a-z](?=[a-z-]*(?:[ ,:]|$))/, (letter) => letter.toUpperCase());
}
