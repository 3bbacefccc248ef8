// What the generators of programs share.

/** The lines that `write` gives for each index below `count`. */
export const repeat = (count, write, separator = "\n") =>
  Array.from({ length: Math.ceil(count) }, (_, index) => write(index)).join(separator);
