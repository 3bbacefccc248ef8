// Offers the names in scope, and the language's words.
import type { Language } from "@phiddle/protocol";
import * as monaco from "monaco-editor/editor";
import { wordsOf } from "../glossary/index.ts";
import { ICONS } from "./icons.ts";
import { ask, isInCommentOrString, textBefore, type TextModel } from "./model.ts";

const NAME_BEING_TYPED = /[%@^!#]?[-\w$.]*$/;
const MOST_NAME_CHARACTERS = 500;

export async function complete(
  model: TextModel,
  position: monaco.Position,
  language: Language,
): Promise<monaco.languages.CompletionList> {
  if (isInCommentOrString(model, position)) return { suggestions: [] };
  const typed = NAME_BEING_TYPED.exec(textBefore(model, position).slice(-MOST_NAME_CHARACTERS))![0];
  const range = monaco.Range.fromPositions(position.delta(0, -typed.length), position);
  const offset = model.getOffsetAt(position);
  const symbols = /^\w/.test(typed)
    ? []
    : await ask(model, (engine, request) => engine.symbolsInScope(request, offset));
  const names = (symbols ?? []).map(({ name, kind, type }) => ({
    label: { label: name, description: type ?? kind },
    insertText: name,
    kind: monaco.languages.CompletionItemKind[ICONS[kind]],
    range,
  }));
  const words = wordsOf(language).map(([word, documentation]) => ({
    label: word,
    insertText: word,
    kind: monaco.languages.CompletionItemKind.Keyword,
    sortText: `~${word}`,
    documentation,
    range,
  }));
  return { suggestions: [...names, ...words] };
}
