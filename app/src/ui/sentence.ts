// The engine's messages begin in lower case, to follow "error:". On the page they often stand alone.

/** Only a plain word gets a capital: `'fadd'`, `i32` and `memref.load` are code. */
export function asSentence(message: string): string {
  return message.replace(/^[a-z](?=[a-z-]*(?:[ ,:]|$))/, (letter) => letter.toUpperCase());
}
