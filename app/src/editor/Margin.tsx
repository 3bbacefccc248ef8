// Notes that lie over the editor, each after the end of its line.
import type { Span } from "@phiddle/protocol";
import { group, range } from "d3";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Locator } from "../document/positions.ts";
import { shownBreakpoints, useWorkspace } from "../state/workspace.ts";
import type { Editor } from "./monaco.ts";
import "./margin.css";

interface Props<Note> {
  readonly editor: Editor;
  readonly notes: readonly Note[];
  readonly locate: Locator;
  /** Draws the notes of one line. */
  readonly children: (notes: readonly Note[], lineText: string) => ReactNode;
}

export function Margin<Note extends { readonly span: Span }>({
  editor,
  notes,
  locate,
  children,
}: Props<Note>): ReactNode {
  const byLine = useMemo(() => group(notes, ({ span }) => locate(span).startLineNumber), [notes, locate]);
  const rows = useVisibleRows(editor).filter(({ line }) => byLine.has(line));
  return (
    <div className="margin-notes">
      {rows.map(({ line, text, top, end }) => (
        <div key={line} className="margin-row" data-line={line} style={{ top }}>
          <span style={{ width: end }} />
          {children(byLine.get(line)!, text)}
        </div>
      ))}
    </div>
  );
}

/** A visible line, and where its text ends. */
interface VisibleRow {
  readonly line: number;
  readonly text: string;
  readonly top: number;
  readonly end: number;
}

function useVisibleRows(editor: Editor): readonly VisibleRow[] {
  const [rows, setRows] = useState<readonly VisibleRow[]>([]);
  useEffect(() => {
    let request = 0;
    function measureSoon(): void {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => setRows(measureRows(editor)));
    }
    measureSoon();
    const events = [
      editor.onDidScrollChange,
      editor.onDidLayoutChange,
      editor.onDidChangeHiddenAreas,
      editor.onDidChangeConfiguration,
    ];
    const listeners = events.map((listen) => listen(measureSoon));
    // A hit count makes its line longer.
    const unsubscribe = useWorkspace.subscribe(
      (now, before) => shownBreakpoints(now) !== shownBreakpoints(before) && measureSoon(),
    );
    return () => {
      unsubscribe();
      cancelAnimationFrame(request);
      for (const listener of listeners) listener.dispose();
    };
  }, [editor]);
  return rows;
}

function measureRows(editor: Editor): VisibleRow[] {
  const { contentLeft } = editor.getLayoutInfo();
  const lines = editor
    .getVisibleRanges()
    .flatMap((visible) => range(visible.startLineNumber, visible.endLineNumber + 1));
  const model = editor.getModel()!;
  return lines.map((line) => ({
    line,
    text: model.getLineContent(line),
    top: editor.getTopForLineNumber(line) - editor.getScrollTop(),
    end: contentLeft + Math.max(0, editor.getWidthOfLine(line) - editor.getScrollLeft()),
  }));
}
