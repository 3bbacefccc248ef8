// The breakpoints of lines, in the editor's gutter.
import type { Breakpoint } from "@phiddle/protocol";
import { useEffect } from "react";
import { decorate } from "../../editor/annotations.ts";
import { type Editor, monaco } from "../../editor/monaco.ts";
import { shownBreakpoints, useWorkspace } from "../../state/workspace.ts";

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
