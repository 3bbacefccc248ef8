// What is drawn over the source: squiggles, the line of a fault, and text that was ignored.
import type { Inspection, SourceRequest } from "@phiddle/protocol";
import { rangeOf, spanLocator } from "../document/positions.ts";
import type { Problem } from "../problems/problems.ts";
import type { QueryAnswer } from "../workers/query.ts";
import { plainText } from "./markdown.ts";
import { type Editor, monaco } from "./monaco.ts";

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  note: monaco.MarkerSeverity.Info,
};

export function markProblems(editor: Editor, problems: readonly Problem[]): void {
  const markers = problems.flatMap((problem) => {
    const range = rangeOf(problem);
    const message = [problem.message, ...problem.notes.map((note) => `note: ${note.message}`)].join("\n");
    return range ? [{ ...range, message, severity: SEVERITIES[problem.severity] }] : [];
  });
  monaco.editor.setModelMarkers(editor.getModel()!, "phiddle", markers);
}

export function markFaultingLines(editor: Editor, faults: readonly Problem[]): () => void {
  const ranges = faults.flatMap((fault) => rangeOf(fault) ?? []);
  const options = { isWholeLine: true, className: "faulting-line" };
  const decorations = ranges.map((range) => ({ range, options }));
  return decorate(editor, decorations);
}

export function dimIgnoredText(editor: Editor, { request, reply }: QueryAnswer<SourceRequest, Inspection>): () => void {
  const locate = spanLocator(request.source);
  const decorations = (reply.ignored ?? []).map((span) => ({
    range: locate(span),
    options: {
      inlineClassName: "ignored-text",
      hoverMessage: plainText(`Ignored: ${span.reason}`),
      stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
    },
  }));
  return decorate(editor, decorations);
}

/** Returns how to take the decorations away. */
export function decorate(editor: Editor, decorations: monaco.editor.IModelDeltaDecoration[]): () => void {
  const collection = editor.createDecorationsCollection(decorations);
  return () => collection.clear();
}
