// Asks the checker about an editor's text, and finds places in it.
import type { SourceRequest, Span, SymbolView, Commands } from "@phiddle/protocol";
import type { Remote } from "comlink";
import * as monaco from "monaco-editor/editor";
import { checker, QUERY_LIMIT } from "../../workers/query.ts";

export type Model = monaco.editor.ITextModel;

/** Code, then the start of a comment or of a string that is still open. */
const ENDS_IN_PROSE = /^(?:[^";/]|"[^"]*"|\/(?!\/))*(?:;|\/\/|"[^"]*$)/;

/** A dump is chosen of one text alone. A listing has none. */
const dumps = new WeakMap<Model, () => number | undefined>();

export function setDumpOf(model: Model, dump: () => number | undefined): void {
  dumps.set(model, dump);
}

/** Undefined if the worker failed, which the inspection reports, or if the editor has gone meanwhile. */
export async function ask<Answer>(
  model: Model,
  question: (engine: Remote<Commands>, request: SourceRequest) => Promise<Answer>,
): Promise<Answer | undefined> {
  const request = { source: model.getValue(), dump: dumps.get(model)?.() };
  const answer = await checker.call((engine) => question(engine, request), QUERY_LIMIT).catch(() => undefined);
  return model.isDisposed() ? undefined : answer;
}

export function symbolAt(model: Model, position: monaco.Position): Promise<SymbolView | undefined> {
  const offset = model.getOffsetAt(position);
  return ask(model, (engine, request) => engine.symbolAt(request, offset));
}

export function rangeOf(model: Model, { start, end }: Span): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export function textBefore(model: Model, { lineNumber, column }: monaco.Position): string {
  return model.getLineContent(lineNumber).slice(0, column - 1);
}

export function isInProse(model: Model, position: monaco.Position): boolean {
  // The quotes around the name of an op in MLIR's generic form hold code.
  return ENDS_IN_PROSE.test(textBefore(model, position).replace(/"\w+\.[\w.]*$/, ""));
}
