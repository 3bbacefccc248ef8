// The text's outline, and what can be folded.
import type { OutlineEntry } from "@phiddle/protocol";
import * as monaco from "monaco-editor/editor";
import { ICONS } from "./icons.ts";
import { ask, rangeOfSpan, type TextModel } from "./model.ts";

export async function outline(model: TextModel): Promise<monaco.languages.DocumentSymbol[] | undefined> {
  const entries = await ask(model, (engine, request) => engine.outline(request));
  return entries?.map((entry) => toDocumentSymbol(model, entry));
}

function toDocumentSymbol(model: TextModel, entry: OutlineEntry): monaco.languages.DocumentSymbol {
  return {
    name: entry.name,
    detail: entry.type ?? "",
    kind: monaco.languages.SymbolKind[ICONS[entry.kind]],
    tags: [],
    range: rangeOfSpan(model, entry.span),
    selectionRange: rangeOfSpan(model, entry.definition),
    children: entry.children.map((child) => toDocumentSymbol(model, child)),
  };
}

export async function findFolds(model: TextModel): Promise<monaco.languages.FoldingRange[]> {
  const folds = (await ask(model, (engine, request) => engine.folds(request))) ?? [];
  return folds.flatMap((span) => {
    const { startLineNumber: start, endLineNumber: end } = rangeOfSpan(model, span);
    const kind = span.kind === "checks" ? monaco.languages.FoldingRangeKind.Comment : undefined;
    return start < end ? [{ start, end, kind }] : [];
  });
}
