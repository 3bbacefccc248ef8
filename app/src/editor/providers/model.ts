// Asks the checker about an editor's text, and finds places in it.
import type { SourceRequest, Span, SymbolView, Commands } from "@phiddle/protocol";
import type { Remote } from "comlink";
import * as monaco from "monaco-editor/editor";
import { checker, QUERY_LIMIT } from "../../workers/query.ts";

export type TextModel = monaco.editor.ITextModel;

/** Code, then the start of a comment or of a string that is still open. */
const ENDS_IN_COMMENT_OR_STRING = /^(?:[^";/]|"[^"]*"|\/(?!\/))*(?:;|\/\/|"[^"]*$)/;

/** The chosen dump of each model that holds a text of the workspace. Read-only listings have none. */
const dumps = new WeakMap<TextModel, () => number | undefined>();

export function setDumpOf(model: TextModel, dump: () => number | undefined): void {
  dumps.set(model, dump);
}

/** Undefined if the worker failed, which the inspection reports, or if the editor has gone meanwhile. */
export async function ask<Result>(
  model: TextModel,
  question: (engine: Remote<Commands>, request: SourceRequest) => Promise<Result>,
): Promise<Result | undefined> {
  const request = { source: model.getValue(), dump: dumps.get(model)?.() };
  const answer = await checker.call((engine) => question(engine, request), QUERY_LIMIT).catch(() => undefined);
  return model.isDisposed() ? undefined : answer;
}

export function symbolAt(model: TextModel, position: monaco.Position): Promise<SymbolView | undefined> {
  const offset = model.getOffsetAt(position);
  return ask(model, (engine, request) => engine.symbolAt(request, offset));
}

export function rangeOfSpan(model: TextModel, { start, end }: Span): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export function textBefore(model: TextModel, { lineNumber, column }: monaco.Position): string {
  return model.getLineContent(lineNumber).slice(0, column - 1);
}

export function isInCommentOrString(model: TextModel, position: monaco.Position): boolean {
  // The quotes around the name of an op in MLIR's generic form hold code.
  return ENDS_IN_COMMENT_OR_STRING.test(textBefore(model, position).replace(/"\w+\.[\w.]*$/, ""));
}
