// Renaming, which refuses whatever would break the program or change its meaning.
import { nameText } from "@phiddle/ir";
import type { Language, Renaming } from "@phiddle/protocol";
import type { Names } from "./names.ts";
import type { NamedThing, SymbolTable } from "./scopes.ts";
import { keyOf } from "./tokens.ts";

const MLIR_LOCAL = /^(?:\d+|[-a-z$._][-\w$.]*)$/i;
const MLIR_SYMBOL = /^[a-z_][\w$.]*$/i;
const NUMBER = /^\d+$/;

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

  const refusal =
    whyFixed(symbol, table, names) ?? whyIllFormed(name, sigil, language) ?? whyTaken(sigil + name, symbol, table);
  if (refusal) return { refusal };
  const spelling = spell(name, sigil, language);
  // An LLVM label has no sigil where it is defined.
  return {
    edits: symbol.mentions.map((span) => ({ ...span, text: text[span.start] === sigil ? sigil + spelling : spelling })),
  };
}

function spell(name: string, sigil: string, language: Language): string {
  const spelling = nameText(name);
  const needsQuotes = language === "mlir" && sigil === "@" && !MLIR_SYMBOL.test(name) && !spelling.startsWith('"');
  return needsQuotes ? `"${spelling}"` : spelling;
}

function whyFixed(symbol: NamedThing, table: SymbolTable, { document }: Names): string | undefined {
  const { name, kind, key } = symbol;
  if (!symbol.definition) return `${name} has no definition in the text.`;
  if (document.language === "mlir") return undefined;
  if (kind === "alias") return "Metadata and attribute groups have numbers, not names.";
  if (key.startsWith("@llvm.")) return `${name} is a name that LLVM gives a meaning.`;
  if (kind === "block" && takesAddressOf(key, document.text)) return `A blockaddress refers to ${name}.`;
  const shifted = nextNumbered(symbol, table);
  if (!shifted || shifted.definition) return undefined;
  return `${shifted.name} takes its number from ${name}. Write its definition out first, as a label or a result.`;
}

function takesAddressOf(key: string, text: string): boolean {
  const addresses = text.matchAll(/blockaddress\s*\([^,()]*,\s*([^()]*?)\s*\)/g);
  return [...addresses].some(([, block]) => keyOf(block!) === key);
}

/** LLVM numbers what has no name by counting on from the last number. */
function nextNumbered({ key }: NamedThing, { symbols }: SymbolTable): NamedThing | undefined {
  const numberOf = (other: string): number =>
    other[0] === key[0] && NUMBER.test(other.slice(1)) ? Number(other.slice(1)) : NaN;
  const later = symbols.filter((other) => numberOf(other.key) > numberOf(key));
  return later.toSorted((a, b) => numberOf(a.key) - numberOf(b.key))[0];
}

function whyIllFormed(name: string, sigil: string, language: Language): string | undefined {
  if (name === "" || /\p{Cc}/u.test(name)) return "A name needs one character or more, and no control characters.";
  if (language === "llvm") {
    if (NUMBER.test(name)) return "LLVM gives out numbers in order. Choose a name that is not a number.";
    return `${sigil}${name}`.startsWith("@llvm.") ? "Names that begin with llvm. are kept for intrinsics." : undefined;
  }
  if (sigil === "@") return undefined;
  const isWellFormed = "%^".includes(sigil) ? MLIR_LOCAL.test(name) : MLIR_SYMBOL.test(name) && !name.includes(".");
  return isWellFormed ? undefined : `${sigil}${name} is not a name that MLIR allows.`;
}

function whyTaken(key: string, { scope }: NamedThing, { symbols }: SymbolTable): string | undefined {
  const rival = symbols.find(
    (other) => other.key === key && other.scope.start < scope.end && scope.start < other.scope.end,
  );
  return rival && `${rival.name} is already taken.`;
}
