// What the words of a language mean, for hovers and completion. A glossary is written as lines of `WORD ... = meaning`.
// `fcmp:WORD` holds only in a float comparison, and `WORD_*` for a family of ops.

export class Glossary {
  readonly #meanings: ReadonlyMap<string, string>;

  constructor(table: string) {
    const lines = [...table.matchAll(/^(.+?) = (.+)$/gm)];
    this.#meanings = new Map(
      lines.flatMap(([, words, meaning]) => words!.split(" ").map((word) => [word, meaning!] as const)),
    );
  }

  /** The words that can be typed as they stand, with their meanings. */
  get words(): [word: string, meaning: string][] {
    return [...this.#meanings].filter(([word]) => !/[:*]/.test(word));
  }

  /** `before` is the line up to the word. */
  explain(word: string, before: string): string | undefined {
    const meanings = this.#meanings;
    const ofFloats = /\b(?:fcmp|cmpf)\b/.test(before) ? meanings.get(`fcmp:${word}`) : undefined;
    const ofFamily = meanings.get(word.replace(/_(?:\dd|n).*/, "_*"));
    return ofFloats ?? meanings.get(word) ?? ofFamily ?? (/^i\d+$/.test(word) ? meanings.get("i32") : undefined);
  }

  /** The meaning of the longest known prefix of a dotted name. */
  explainPrefix(name: string): string | undefined {
    const known = [...this.#meanings.keys()].filter((word) => `${name}.`.startsWith(`${word}.`));
    return this.#meanings.get(known.toSorted((a, b) => b.length - a.length)[0] ?? "");
  }
}

/** The predicates, flags and types that LLVM IR and MLIR share. */
export const COMMON_WORDS = `
eq ne = Equal (eq), or not equal (ne).
slt sle sgt sge = Less (lt, le) or greater (gt, ge), as signed integers.
ult ule ugt uge = Less (lt, le) or greater (gt, ge), as unsigned integers.
oeq one olt ole ogt oge = An ordered comparison: false if either operand is NaN.
ueq une fcmp:ult fcmp:ule fcmp:ugt fcmp:uge = An unordered comparison: true if either operand is NaN.
ord = True if neither operand is NaN.
uno = True if either operand is NaN.
nsw = No signed wrap: poison if the result does not fit as a signed integer.
nuw = No unsigned wrap: poison if the result does not fit as an unsigned integer.
exact = Poison if there is a remainder, or a set bit is shifted out.
fast = All the fast-math flags at once.
nnan = Poison if an operand or the result is NaN.
ninf = Poison if an operand or the result is infinite.
nsz = The sign of a zero does not matter.
arcp = A division may become a multiplication by the reciprocal.
contract = May fuse with a neighbour, as a multiply and an add into one rounding.
afn = A function such as sin or sqrt may be approximated.
reassoc = May be regrouped, as in a vectorised sum, which changes the rounding.
i1 i8 i16 i32 i64 = An integer of that many bits. The operation decides whether it is signed.
`;
