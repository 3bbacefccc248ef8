// Hover, navigation, rename, completion, outline and folding. The checker answers; this puts it in Monaco's terms.
import type {
  Language,
  OutlineEntry,
  Renaming,
  SourceRequest,
  Span,
  SymbolKind,
  SymbolView,
  Workbench,
} from "@phiddle/engine/protocol";
import type { Remote } from "comlink";
import { useDocument } from "../document/store.ts";
import * as monaco from "monaco-editor/editor";
import { checker, QUERY_LIMIT } from "../workers/query.ts";
import { explain, GLOSSARIES } from "./glossary/index.ts";
import { codeBlock, plainText } from "./markdown.ts";

type Model = monaco.editor.ITextModel;
const { languages } = monaco;

interface MessageController extends monaco.editor.IEditorContribution {
  showMessage(message: string, position: monaco.Position): void;
}

const ICONS = {
  value: "Variable",
  block: "Field",
  function: "Function",
  global: "Constant",
  type: "Struct",
  alias: "Property",
} as const satisfies Record<SymbolKind, string>;

const NAME_BEING_TYPED = /[%@^!#]?[-\w$.]*$/;
const MOST_NAME_CHARACTERS = 500;
const MOST_DEFINITION_CHARACTERS = 160;
/** Code, then the start of a comment or of a string that is still open. */
const ENDS_IN_PROSE = /^(?:[^";/]|"[^"]*"|\/(?!\/))*(?:;|\/\/|"[^"]*$)/;

/** Undefined if the worker failed, which the inspection reports, or if the editor has gone meanwhile. */
async function ask<Answer>(
  model: Model,
  question: (workbench: Remote<Workbench>, request: SourceRequest) => Promise<Answer>,
): Promise<Answer | undefined> {
  const request = { source: model.getValue(), dump: useDocument.getState().dump };
  const answer = await checker.call((workbench) => question(workbench, request), QUERY_LIMIT).catch(() => undefined);
  return model.isDisposed() ? undefined : answer;
}

function symbolAt(model: Model, position: monaco.Position): Promise<SymbolView | undefined> {
  const offset = model.getOffsetAt(position);
  return ask(model, (workbench, request) => workbench.symbolAt(request, offset));
}

function rangeOf(model: Model, { start, end }: Span): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

function locate(model: Model, span: Span): monaco.languages.Location {
  return { uri: model.uri, range: rangeOf(model, span) };
}

function textBefore(model: Model, { lineNumber, column }: monaco.Position): string {
  return model.getLineContent(lineNumber).slice(0, column - 1);
}

function isInProse(model: Model, position: monaco.Position): boolean {
  // The quotes around the name of an op in MLIR's generic form hold code.
  return ENDS_IN_PROSE.test(textBefore(model, position).replace(/"\w+\.[\w.]*$/, ""));
}

function describeSymbol(model: Model, symbol: SymbolView, language: Language): monaco.IMarkdownString[] {
  const { name, type, kind, definition, mentions } = symbol;
  const heading = codeBlock(type ? `${name} : ${type}` : name, language);
  if (!definition) return type ? [heading] : [];
  const { lineNumber } = model.getPositionAt(definition.start);
  const uses = mentions.length - 1;
  const summary = plainText(`The ${kind} defined at line ${lineNumber}, with ${uses} ${uses === 1 ? "use" : "uses"}.`);
  const line = model.getLineContent(lineNumber).trim().slice(0, MOST_DEFINITION_CHARACTERS);
  return [kind === "alias" || kind === "type" ? codeBlock(line, language) : heading, summary];
}

async function hover(
  model: Model,
  position: monaco.Position,
  language: Language,
): Promise<monaco.languages.Hover | undefined> {
  const symbol = await symbolAt(model, position);
  if (symbol) {
    const meaning = explain(symbol.name, "", language);
    const contents = [...describeSymbol(model, symbol, language), ...(meaning ? [plainText(meaning)] : [])];
    return { range: rangeOf(model, symbol.span), contents };
  }
  const word = model.getWordAtPosition(position)?.word;
  const meaning = word && !isInProse(model, position) && explain(word, textBefore(model, position), language);
  return meaning ? { contents: [codeBlock(word, language), plainText(meaning)] } : undefined;
}

async function complete(
  model: Model,
  position: monaco.Position,
  language: Language,
): Promise<monaco.languages.CompletionList> {
  if (isInProse(model, position)) return { suggestions: [] };
  const typed = NAME_BEING_TYPED.exec(textBefore(model, position).slice(-MOST_NAME_CHARACTERS))![0];
  const range = monaco.Range.fromPositions(position.delta(0, -typed.length), position);
  const offset = model.getOffsetAt(position);
  const symbols = /^\w/.test(typed)
    ? []
    : await ask(model, (workbench, request) => workbench.symbolsInScope(request, offset));
  const names = (symbols ?? []).map(({ name, kind, type }) => ({
    label: { label: name, description: type ?? kind },
    insertText: name,
    kind: languages.CompletionItemKind[ICONS[kind]],
    range,
  }));
  const words = Array.from(GLOSSARIES[language], ([word, documentation]) => ({
    label: word,
    insertText: word,
    kind: languages.CompletionItemKind.Keyword,
    sortText: `~${word}`,
    documentation,
    range,
  }));
  return { suggestions: [...names, ...words.filter(({ label }) => !label.includes(":"))] };
}

/** Outside VS Code, Monaco would only log a refusal. */
function showRefusal(model: Model, position: monaco.Position, message: string): void {
  const editor = monaco.editor.getEditors().find((candidate) => candidate.getModel() === model);
  editor?.getContribution<MessageController>("editor.contrib.messageController")?.showMessage(message, position);
}

async function rename(model: Model, position: monaco.Position, name: string): Promise<monaco.languages.WorkspaceEdit> {
  const versionId = model.getVersionId();
  const offset = model.getOffsetAt(position);
  const result = await ask<Renaming>(model, (workbench, request) => workbench.rename(request, offset, name));
  if (!result || "refusal" in result) {
    showRefusal(model, position, result?.refusal ?? "The engine did not answer.");
    return { edits: [] };
  }
  return {
    edits: result.edits.map((edit) => ({
      resource: model.uri,
      versionId,
      textEdit: { range: rangeOf(model, edit), text: edit.text },
    })),
  };
}

function toDocumentSymbol(model: Model, entry: OutlineEntry): monaco.languages.DocumentSymbol {
  return {
    name: entry.name,
    detail: entry.type ?? "",
    kind: languages.SymbolKind[ICONS[entry.kind]],
    tags: [],
    range: rangeOf(model, entry.span),
    selectionRange: rangeOf(model, entry.definition),
    children: entry.children.map((child) => toDocumentSymbol(model, child)),
  };
}

async function fold(model: Model): Promise<monaco.languages.FoldingRange[]> {
  const folds = (await ask(model, (workbench, request) => workbench.folds(request))) ?? [];
  return folds.flatMap((span) => {
    const { startLineNumber: start, endLineNumber: end } = rangeOf(model, span);
    return start < end
      ? { start, end, kind: span.kind === "checks" ? languages.FoldingRangeKind.Comment : undefined }
      : [];
  });
}

export function registerProviders(language: Language): void {
  languages.registerHoverProvider(language, { provideHover: (model, position) => hover(model, position, language) });
  languages.registerCompletionItemProvider(language, {
    triggerCharacters: ["%", "@", "^"],
    provideCompletionItems: (model, position) => complete(model, position, language),
  });
  languages.registerDefinitionProvider(language, {
    async provideDefinition(model, position) {
      const definition = (await symbolAt(model, position))?.definition;
      return definition && locate(model, definition);
    },
  });
  const mentionsAt = async (
    model: Model,
    position: monaco.Position,
  ): Promise<monaco.languages.Location[] | undefined> =>
    (await symbolAt(model, position))?.mentions.map((span) => locate(model, span));
  languages.registerReferenceProvider(language, { provideReferences: mentionsAt });
  languages.registerDocumentHighlightProvider(language, { provideDocumentHighlights: mentionsAt });
  languages.registerRenameProvider(language, { provideRenameEdits: rename });
  languages.registerFoldingRangeProvider(language, { provideFoldingRanges: fold });
  languages.registerDocumentSymbolProvider(language, {
    async provideDocumentSymbols(model) {
      const entries = await ask(model, (workbench, request) => workbench.outline(request));
      return entries?.map((entry) => toDocumentSymbol(model, entry));
    },
  });
}
