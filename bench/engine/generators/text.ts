// What the generators of programs share.

/** Writes a program of about that size. */
export type ProgramGenerator = (size: number) => string;

/** Writes the part of a program that leads from one number to the next. */
export type Piece = (index: number, next: number) => string;

/** The lines that `write` gives for each index below `count`. */
export const repeat = (count: number, write: (index: number) => string, separator = "\n"): string =>
  Array.from({ length: Math.ceil(count) }, (_, index) => write(index)).join(separator);
