// What the words of each language mean. A line of a table is `WORD ... = meaning`; `fcmp:WORD` holds in a float comparison,
// and `WORD_*` for a family of ops.
import type { Language } from "@phiddle/protocol";
import { LLVM_INTRINSICS } from "./intrinsics.ts";
import { LLVM_WORDS } from "./llvm.ts";
import { MLIR_WORDS } from "./mlir.ts";

function read(table: string): ReadonlyMap<string, string> {
  const lines = table.matchAll(/^(.+?) = (.+)$/gm);
  return new Map(
    [...lines].flatMap(([, words, meaning]) => words!.split(" ").map((word) => [word, meaning!] as const)),
  );
}

const GLOSSARIES: Record<Language, ReadonlyMap<string, string>> = {
  llvm: read(LLVM_WORDS + LLVM_INTRINSICS),
  mlir: read(MLIR_WORDS),
};

/** Those that can be typed as they stand, with their meanings. */
export function wordsOf(language: Language): [word: string, meaning: string][] {
  return [...GLOSSARIES[language]].filter(([word]) => !/[:*]/.test(word));
}

/** `before` is the line up to the word. */
export function explain(word: string, before: string, language: Language): string | undefined {
  const glossary = GLOSSARIES[language];
  if (word.startsWith("@llvm.")) return explainIntrinsic(word, glossary);
  if (word.startsWith("llvm.intr.")) return explain(word.replace("llvm.intr", "@llvm"), before, "llvm");
  if (word.startsWith("llvm.")) return explain(word.slice("llvm.".length), before, "llvm");
  const ofFloats = /\b(?:fcmp|cmpf)\b/.test(before) ? glossary.get(`fcmp:${word}`) : undefined;
  const ofFamily = glossary.get(word.replace(/_(?:\dd|n).*/, "_*"));
  return ofFloats ?? glossary.get(word) ?? ofFamily ?? (/^i\d+$/.test(word) ? glossary.get("i32") : undefined);
}

/** Types are appended to an intrinsic's name, so the longest known beginning counts. */
function explainIntrinsic(name: string, glossary: ReadonlyMap<string, string>): string | undefined {
  const known = [...glossary.keys()].filter((word) => `${name}.`.startsWith(`${word}.`));
  return glossary.get(known.toSorted((a, b) => b.length - a.length)[0] ?? "");
}
