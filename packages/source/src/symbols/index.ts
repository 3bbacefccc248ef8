// The editor's questions about names. A text that cannot be read at all has no names; `inspect` says why.
import { Fault, holds } from "@phiddle/ir";
import type { Commands, SourceRequest, SymbolSummary, SymbolView } from "@phiddle/protocol";
import { openDocument, type SourceDocument } from "../document.ts";
import { Names } from "./names.ts";
import { rename } from "./rename.ts";
import { findFolds, outline } from "./structure.ts";

const known = new WeakMap<SourceDocument, Names>();

function ask<Answer>(request: SourceRequest, question: (names: Names) => Answer): Answer | undefined {
  try {
    const document = openDocument(request);
    if (!known.has(document)) known.set(document, new Names(document));
    return question(known.get(document)!);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

function symbolAt(names: Names, offset: number): SymbolView | undefined {
  const found = names.tableAt(offset).at(offset);
  if (!found) return undefined;
  const { symbol, start, end } = found;
  return { ...names.summarise(symbol), span: { start, end }, definition: symbol.definition, mentions: symbol.mentions };
}

function symbolsInScope(names: Names, offset: number): SymbolSummary[] {
  return [...(names.localsAt(offset)?.symbols ?? []), ...names.globals.symbols]
    .filter(({ definition, scope }) => definition && holds(scope, offset) && !holds(definition, offset))
    .map((symbol) => names.summarise(symbol));
}

export const symbolCommands: Pick<Commands, "symbolAt" | "symbolsInScope" | "rename" | "outline" | "folds"> = {
  symbolAt: (request, offset) => ask(request, (names) => symbolAt(names, offset)),
  symbolsInScope: (request, offset) => ask(request, (names) => symbolsInScope(names, offset)) ?? [],
  rename: (request, offset, name) =>
    ask(request, (names) => rename(names, offset, name)) ?? { refusal: "The text cannot be read. See Problems." },
  outline: (request) => ask(request, outline) ?? [],
  folds: (request) => ask(request, ({ document }) => findFolds(document)) ?? [],
};
