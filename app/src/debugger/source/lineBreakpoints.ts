// The breakpoints of lines, in the editor's gutter.
import type { Breakpoint, SourceRequest } from "@phiddle/protocol";
import { useEffect } from "react";
import { decorate } from "../../editor/annotations.ts";
import { type Editor, monaco } from "../../editor/monaco.ts";
import { placeBreakpoints } from "../../state/actions.ts";
import { announce } from "../../state/announcement.ts";
import { useInspection, useIsOfShownText } from "../../state/inspection.ts";
import { shownBreakpoints, useWorkspace } from "../../state/workspace.ts";
import { checker, QUERY_LIMIT } from "../../workers/query.ts";

type LineBreakpoint = Extract<Breakpoint, { line: number }>;

const HINT = { value: "Click to remove the breakpoint. Right-click to stop only on a given hit." };

export function useLineBreakpoints(editor: Editor): void {
  const breakpoints = useWorkspace(shownBreakpoints);
  useEffect(() => {
    const model = editor.getModel()!;
    const marks = breakpoints
      .filter((breakpoint) => "line" in breakpoint)
      .filter(({ line }) => line <= model.getLineCount())
      .map((breakpoint) => ({ range: textOfLine(model, breakpoint.line), options: decorationOf(breakpoint) }));
    return decorate(editor, marks);
  }, [editor, breakpoints]);

  const inspected = useInspection((answer) => answer?.request);
  const request = useIsOfShownText(inspected) ? inspected : undefined;
  useEffect(() => request && keepWhereTheyStop(request, breakpoints), [request, breakpoints]);
}

/** Moves each breakpoint whose line can never stop to the next that can. Returns how to call that off. */
function keepWhereTheyStop(request: SourceRequest, breakpoints: readonly Breakpoint[]): (() => void) | undefined {
  const lines = breakpoints.flatMap((breakpoint) => ("line" in breakpoint ? [breakpoint.line] : []));
  if (lines.length === 0) return undefined;
  let isWanted = true;
  const place = (places: readonly (number | undefined)[]): void => {
    if (!isWanted || places.every((line, index) => line === lines[index])) return;
    placeBreakpoints((line) => places[lines.indexOf(line)]);
    const lost = lines[places.indexOf(undefined)];
    if (lost) announce({ tone: "note", text: `Nothing runs at or after line ${lost}, so it takes no breakpoint` });
  };
  // The inspection reports a worker that fails, and the breakpoints then stay where they are.
  checker.call((engine) => engine.breakpointLines(request, lines), QUERY_LIMIT).then(place, () => {});
  return () => (isWanted = false);
}

export function gutterLineOf({ target }: monaco.editor.IEditorMouseEvent): number | undefined {
  const isOnLine = target.type === monaco.editor.MouseTargetType.GUTTER_GLYPH_MARGIN && !target.detail.isAfterLines;
  return isOnLine ? target.position.lineNumber : undefined;
}

function textOfLine(model: monaco.editor.ITextModel, line: number): monaco.Range {
  return new monaco.Range(line, model.getLineFirstNonWhitespaceColumn(line) || 1, line, model.getLineMaxColumn(line));
}

export function glyphOf({ hit }: Breakpoint): string {
  return hit === undefined ? "gutter-breakpoint" : "gutter-breakpoint gutter-breakpoint-counted";
}

function decorationOf(breakpoint: LineBreakpoint): monaco.editor.IModelDecorationOptions {
  return {
    glyphMarginClassName: glyphOf(breakpoint),
    glyphMarginHoverMessage: HINT,
    stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
    after: breakpoint.hit === undefined ? null : hitCountText(breakpoint.hit),
  };
}

function hitCountText(hit: number): monaco.editor.InjectedTextOptions {
  return {
    content: `  stops on hit ${hit}`,
    inlineClassName: "hit-count",
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
}
