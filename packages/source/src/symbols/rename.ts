// Renaming, which refuses whatever would break the program or change its meaning.
import { type BoundSymbol, keyOf, type SymbolTable } from "@phiddle/ir";
import type { Renaming } from "@phiddle/protocol";
import { LANGUAGES } from "../languages.ts";
import type { Names } from "./names.ts";

export function rename(names: Names, offset: number, typed: string): Renaming {
  const { text, language } = names.document;
  const table = names.tableAt(offset);
  const symbol = table.at(offset)?.symbol;
  if (!symbol) return { refusal: "There is no name here to rename." };
  const sigil = symbol.name[0]!;
  const trimmed = typed.trim();
  const bare = trimmed.startsWith(sigil) ? trimmed.slice(1) : trimmed;
  const name = /^".*"$/.test(bare) ? keyOf(sigil + bare).slice(1) : bare;
  if (sigil + name === symbol.key) return { edits: [] };

  if (!symbol.definition) return { refusal: `${symbol.name} has no definition in the text.` };
  if (name === "" || /\p{Cc}/u.test(name))
    return { refusal: "A name needs one character or more, and no control characters." };
  const { refuseRename, spell } = LANGUAGES[language].symbols;
  const refusal = refuseRename(symbol, name, table, text) ?? whyTaken(sigil + name, symbol, table);
  if (refusal) return { refusal };
  const spelling = spell(name, sigil);
  // An LLVM label has no sigil where it is defined.
  return {
    edits: symbol.mentions.map((span) => ({ ...span, text: text[span.start] === sigil ? sigil + spelling : spelling })),
  };
}

function whyTaken(key: string, { scope }: BoundSymbol, { symbols }: SymbolTable): string | undefined {
  const rival = symbols.find(
    (other) => other.key === key && other.scope.start < scope.end && scope.start < other.scope.end,
  );
  return rival && `${rival.name} is already taken.`;
}
