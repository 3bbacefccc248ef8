// The ranges that a comparison may hold an input to: a word, or bounds such as `1..100` and `0..`.

/** Both ends are included. */
export type Range = readonly [low: number, high: number];

export const RANGE_WORDS: Readonly<Record<string, Range>> = {
  positive: [Number.MIN_VALUE, Infinity],
  "non-negative": [0, Infinity],
  negative: [-Infinity, -Number.MIN_VALUE],
  finite: [-Infinity, Infinity],
};

export const RANGE_HELP = `Give ${Object.keys(RANGE_WORDS).join(", ")}, or bounds such as 1..100 or 0..`;

/** `undefined` if the text is not a range, or is an empty one. */
export function parseRange(text: string): Range | undefined {
  if (Object.hasOwn(RANGE_WORDS, text.trim())) return RANGE_WORDS[text.trim()];
  const ends = text.split("..");
  const [low = NaN, high = NaN] = ends.map((end, at) =>
    end.trim() === "" ? (at === 0 ? -Infinity : Infinity) : Number(end),
  );
  return ends.length === 2 && low <= high ? [low, high] : undefined;
}
