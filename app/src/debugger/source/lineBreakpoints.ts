// The breakpoints of lines, in the editor's gutter. They follow their lines through edits.
import type { Breakpoint } from "@phiddle/engine/protocol";
import { type Editor, monaco } from "../../editor/monaco.ts";
import { useDebugger } from "../store.ts";

type LineBreakpoint = Extract<Breakpoint, { line: number }>;

const HINT = { value: "Click to remove the breakpoint. Right-click to stop only on a given hit." };

export function bindBreakpoints(editor: Editor): () => void {
  const model = editor.getModel()!;
  const marks = editor.createDecorationsCollection();
  let drawn: { readonly breakpoint: LineBreakpoint; readonly range: monaco.Range }[] = [];

  function draw(): void {
    drawn = useDebugger
      .getState()
      .breakpoints.filter((breakpoint) => "line" in breakpoint)
      .filter(({ line }) => line <= model.getLineCount())
      .map((breakpoint) => ({ breakpoint, range: textOfLine(model, breakpoint.line) }));
    marks.set(drawn.map(({ breakpoint, range }) => ({ range, options: decorationOf(breakpoint) })));
  }

  function follow({ changes, isFlush }: monaco.editor.IModelContentChangedEvent): void {
    // The editor was given its first text, which is no edit.
    if (isFlush) return draw();
    const byLine = new Map<number, Breakpoint>();
    for (const [index, { breakpoint, range }] of drawn.entries()) {
      const isErased = changes.some((change) => monaco.Range.containsRange(change.range, range));
      const line = marks.getRange(index)?.startLineNumber;
      if (line !== undefined && !isErased) byLine.set(line, { ...breakpoint, line });
    }
    const isNewText = changes[0]?.text.length === model.getValueLength();
    const onBlocks = isNewText ? [] : useDebugger.getState().breakpoints.filter((breakpoint) => "block" in breakpoint);
    useDebugger.setState({ breakpoints: [...onBlocks, ...byLine.values()] });
  }

  draw();
  const unsubscribe = useDebugger.subscribe((now, before) => now.breakpoints !== before.breakpoints && draw());
  const edits = editor.onDidChangeModelContent(follow);
  return () => {
    unsubscribe();
    edits.dispose();
    marks.clear();
  };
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
