// "Did you mean ...?", for both front ends.

/** A module with thousands of errors must not compare each with thousands of names. */
const MAX_CANDIDATES = 1000;
const MAX_OFFERED = 3;

/** Whether one character was added, dropped or changed, or two neighbours were swapped. */
function isOneSlipApart(a: string, b: string): boolean {
  if (a === b || Math.abs(a.length - b.length) > 1) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(same + inA) === b.slice(same + inB);
  const isSwap = a[same] === b[same + 1] && a[same + 1] === b[same] && agreeAfter(2, 2);
  return isSwap || agreeAfter(1, 0) || agreeAfter(0, 1) || agreeAfter(1, 1);
}

/** The first few known words that differ from this one by a slip, or only in case. */
export function nearWords(word: string, known: Iterable<string>): string[] {
  // Short names and numbers, such as `%a` and `%100`, are a slip away from many others.
  if (word.length < 3 || /^\d+$/.test(word)) return [];
  const lowerCase = word.toLowerCase();
  const near: string[] = [];
  let compared = 0;
  for (const candidate of known) {
    if (isOneSlipApart(word, candidate) || (candidate === lowerCase && candidate !== word)) near.push(candidate);
    if (++compared === MAX_CANDIDATES || near.length === MAX_OFFERED) break;
  }
  return near;
}

/** The end of a message that offers these words, or nothing if there are none. */
export function offer(words: readonly string[], sigil = ""): string {
  const quoted = words.slice(0, MAX_OFFERED).map((word) => `'${sigil}${word}'`);
  return quoted.length > 0 ? `; did you mean ${quoted.join(" or ")}?` : "";
}

export const didYouMean = (word: string, known: Iterable<string>, sigil = ""): string =>
  offer(nearWords(word, known), sigil);

/** The number types that one language spells otherwise than the other, or than C. */
const TYPE_SYNONYMS = [
  ["half", "f16", "fp16", "float16"],
  ["bfloat", "bf16", "bfloat16"],
  ["float", "f32", "fp32", "float32"],
  ["double", "f64", "fp64", "float64"],
  ["i1", "bool"],
  ["i8", "char"],
  ["i16", "short"],
  ["i32", "int"],
  ["i64", "long"],
];

/** A synonym comes before a near spelling: in LLVM IR, `f32` means `float` and not `i32`. */
export function didYouMeanType(word: string, known: readonly string[]): string {
  const synonyms = TYPE_SYNONYMS.find((names) => names.includes(word));
  return offer(synonyms?.filter((name) => known.includes(name)) ?? nearWords(word, known));
}
