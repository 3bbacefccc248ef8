// What a name or a word under the pointer is.
import type { Language, SymbolView } from "@phiddle/protocol";
import type * as monaco from "monaco-editor/editor";
import { demangled, loadDemanglerFor } from "../../document/names.ts";
import { plural } from "../../ui/counts.ts";
import { explain } from "../glossary/index.ts";
import { codeBlock, plainText } from "../markdown.ts";
import { isInCommentOrString, rangeOfSpan, symbolAt, textBefore, type TextModel } from "./model.ts";

const MOST_DEFINITION_CHARACTERS = 160;

function describeSymbol(model: TextModel, symbol: SymbolView, language: Language): monaco.IMarkdownString[] {
  const { name, type, kind, definition, mentions } = symbol;
  const heading = codeBlock(type ? `${name} : ${type}` : name, language);
  if (!definition) return type ? [heading] : [];
  const { lineNumber } = model.getPositionAt(definition.start);
  const summary = plainText(`The ${kind} defined at line ${lineNumber}, with ${plural(mentions.length - 1, "use")}.`);
  const line = model.getLineContent(lineNumber).trim().slice(0, MOST_DEFINITION_CHARACTERS);
  return [kind === "alias" || kind === "type" ? codeBlock(line, language) : heading, summary];
}

async function readableName(spelling: string): Promise<string | undefined> {
  const name = spelling.replace(/^@"?|"$/g, "");
  await loadDemanglerFor([name]);
  return demangled(name);
}

export async function hover(
  model: TextModel,
  position: monaco.Position,
  language: Language,
): Promise<monaco.languages.Hover | undefined> {
  const symbol = await symbolAt(model, position);
  if (symbol) {
    const meaning = explain(symbol.name, "", language) ?? (await readableName(symbol.name));
    const contents = [...describeSymbol(model, symbol, language), ...(meaning ? [plainText(meaning)] : [])];
    return { range: rangeOfSpan(model, symbol.span), contents };
  }
  const word = model.getWordAtPosition(position)?.word;
  const meaning = word && !isInCommentOrString(model, position) && explain(word, textBefore(model, position), language);
  return meaning ? { contents: [codeBlock(word, language), plainText(meaning)] } : undefined;
}
