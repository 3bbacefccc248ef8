// The editor's language features: hover, completion, definitions, references, rename, outline and folding. Each asks
// the engine about the symbols of the text, so they are the same for every language.
import type {
  Commands,
  LanguageName,
  OutlineEntry,
  Renaming,
  SourceRequest,
  Span,
  SymbolKind,
  SymbolView,
} from "@phiddle/protocol";
import type { Remote } from "comlink";
import { demangled, loadDemanglerFor } from "../document/names.ts";
import { SOURCE_SYNTAXES } from "../languages/syntax/index.ts";
import { plural } from "../ui/text.ts";
import { checker, QUERY_LIMIT } from "../workers/query.ts";
import { codeBlock, plainText } from "./markdown.ts";
import * as monaco from "monaco-editor/editor";

export function registerProviders(language: LanguageName): void {
  monaco.languages.registerHoverProvider(language, {
    provideHover: (model, position) => hover(model, position, language),
  });
  monaco.languages.registerCompletionItemProvider(language, {
    triggerCharacters: ["%", "@", "^"],
    provideCompletionItems: (model, position) => complete(model, position, language),
  });
  monaco.languages.registerDefinitionProvider(language, { provideDefinition: findDefinition });
  monaco.languages.registerReferenceProvider(language, { provideReferences: findMentions });
  monaco.languages.registerDocumentHighlightProvider(language, { provideDocumentHighlights: findMentions });
  monaco.languages.registerRenameProvider(language, { provideRenameEdits: rename });
  monaco.languages.registerFoldingRangeProvider(language, { provideFoldingRanges: findFolds });
  monaco.languages.registerDocumentSymbolProvider(language, { provideDocumentSymbols: outline });
}

/** Monaco's name for each kind of symbol, which chooses its icon. */
const ICONS = {
  value: "Variable",
  block: "Field",
  function: "Function",
  global: "Constant",
  type: "Struct",
  alias: "Property",
} as const satisfies Record<SymbolKind, string>;

// Calls to the engine, and positions

type TextModel = monaco.editor.ITextModel;

/** Code, then the start of a comment or of a string that is still open. */
const ENDS_IN_COMMENT_OR_STRING = /^(?:[^";/]|"[^"]*"|\/(?!\/))*(?:;|\/\/|"[^"]*$)/;

/** The chosen dump of each model that holds a text of the workspace. Read-only listings have none. */
const dumps = new WeakMap<TextModel, () => number | undefined>();

export function setDumpOf(model: TextModel, dump: () => number | undefined): void {
  dumps.set(model, dump);
}

/** Undefined if the worker failed, which the inspection reports, or if the editor has gone meanwhile. */
async function ask<Result>(
  model: TextModel,
  question: (engine: Remote<Commands>, request: SourceRequest) => Promise<Result>,
): Promise<Result | undefined> {
  const request = { source: model.getValue(), dump: dumps.get(model)?.() };
  const answer = await checker.call((engine) => question(engine, request), QUERY_LIMIT).catch(() => undefined);
  return model.isDisposed() ? undefined : answer;
}

function symbolAt(model: TextModel, position: monaco.Position): Promise<SymbolView | undefined> {
  const offset = model.getOffsetAt(position);
  return ask(model, (engine, request) => engine.symbolAt(request, offset));
}

function rangeOfSpan(model: TextModel, { start, end }: Span): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

function textBefore(model: TextModel, { lineNumber, column }: monaco.Position): string {
  return model.getLineContent(lineNumber).slice(0, column - 1);
}

function isInCommentOrString(model: TextModel, position: monaco.Position): boolean {
  // The quotes around the name of an op in MLIR's generic form hold code.
  return ENDS_IN_COMMENT_OR_STRING.test(textBefore(model, position).replace(/"\w+\.[\w.]*$/, ""));
}

// Hover

const MAX_DEFINITION_CHARACTERS = 160;

function describeSymbol(model: TextModel, symbol: SymbolView, language: LanguageName): monaco.IMarkdownString[] {
  const { name, type, kind, definition, mentions } = symbol;
  const heading = codeBlock(type ? `${name} : ${type}` : name, language);
  if (!definition) return type ? [heading] : [];
  const { lineNumber } = model.getPositionAt(definition.start);
  const summary = plainText(`The ${kind} defined at line ${lineNumber}, with ${plural(mentions.length - 1, "use")}.`);
  const line = model.getLineContent(lineNumber).trim().slice(0, MAX_DEFINITION_CHARACTERS);
  return [kind === "alias" || kind === "type" ? codeBlock(line, language) : heading, summary];
}

async function readableName(spelling: string): Promise<string | undefined> {
  const name = spelling.replace(/^@"?|"$/g, "");
  await loadDemanglerFor([name]);
  return demangled(name);
}

async function hover(
  model: TextModel,
  position: monaco.Position,
  language: LanguageName,
): Promise<monaco.languages.Hover | undefined> {
  const { explain } = SOURCE_SYNTAXES[language];
  const symbol = await symbolAt(model, position);
  if (symbol) {
    const meaning = explain(symbol.name, "") ?? (await readableName(symbol.name));
    const contents = [...describeSymbol(model, symbol, language), ...(meaning ? [plainText(meaning)] : [])];
    return { range: rangeOfSpan(model, symbol.span), contents };
  }
  const word = model.getWordAtPosition(position)?.word;
  const meaning = word && !isInCommentOrString(model, position) && explain(word, textBefore(model, position));
  return meaning ? { contents: [codeBlock(word, language), plainText(meaning)] } : undefined;
}

// Completion

const NAME_BEING_TYPED = /[%@^!#]?[-\w$.]*$/;
const MAX_NAME_CHARACTERS = 500;

async function complete(
  model: TextModel,
  position: monaco.Position,
  language: LanguageName,
): Promise<monaco.languages.CompletionList> {
  if (isInCommentOrString(model, position)) return { suggestions: [] };
  const typed = NAME_BEING_TYPED.exec(textBefore(model, position).slice(-MAX_NAME_CHARACTERS))![0];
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
  const words = SOURCE_SYNTAXES[language].words.map(([word, documentation]) => ({
    label: word,
    insertText: word,
    kind: monaco.languages.CompletionItemKind.Keyword,
    sortText: `~${word}`,
    documentation,
    range,
  }));
  return { suggestions: [...names, ...words] };
}

// Definitions and references

async function findDefinition(
  model: TextModel,
  position: monaco.Position,
): Promise<monaco.languages.Location | undefined> {
  const definition = (await symbolAt(model, position))?.definition;
  return definition && locate(model, definition);
}

async function findMentions(
  model: TextModel,
  position: monaco.Position,
): Promise<monaco.languages.Location[] | undefined> {
  const symbol = await symbolAt(model, position);
  return symbol?.mentions.map((span) => locate(model, span));
}

function locate(model: TextModel, span: Span): monaco.languages.Location {
  return { uri: model.uri, range: rangeOfSpan(model, span) };
}

// Rename

interface MessageController extends monaco.editor.IEditorContribution {
  showMessage(message: string, position: monaco.Position): void;
}

/** Outside VS Code, Monaco would only log a refusal. */
function showRefusal(model: TextModel, position: monaco.Position, message: string): void {
  const editor = monaco.editor.getEditors().find((candidate) => candidate.getModel() === model);
  editor?.getContribution<MessageController>("editor.contrib.messageController")?.showMessage(message, position);
}

async function rename(
  model: TextModel,
  position: monaco.Position,
  name: string,
): Promise<monaco.languages.WorkspaceEdit> {
  const versionId = model.getVersionId();
  const offset = model.getOffsetAt(position);
  const result = await ask<Renaming>(model, (engine, request) => engine.rename(request, offset, name));
  if (!result || "refusal" in result) {
    showRefusal(model, position, result?.refusal ?? "The engine did not answer.");
    return { edits: [] };
  }
  return {
    edits: result.edits.map((edit) => ({
      resource: model.uri,
      versionId,
      textEdit: { range: rangeOfSpan(model, edit), text: edit.text },
    })),
  };
}

// Outline and folding

async function outline(model: TextModel): Promise<monaco.languages.DocumentSymbol[] | undefined> {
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

async function findFolds(model: TextModel): Promise<monaco.languages.FoldingRange[]> {
  const folds = (await ask(model, (engine, request) => engine.folds(request))) ?? [];
  return folds.flatMap((span) => {
    const { startLineNumber: start, endLineNumber: end } = rangeOfSpan(model, span);
    const kind = span.kind === "checks" ? monaco.languages.FoldingRangeKind.Comment : undefined;
    return start < end ? [{ start, end, kind }] : [];
  });
}
