// Notes that lie over the editor, each after the end of its line.
import type { Span } from "@phiddle/protocol";
import { group } from "d3";
import { type ReactNode, useMemo } from "react";
import type { Locator } from "../document/positions.ts";
import "./margin.css";
import type { Editor } from "./monaco.ts";
import { useVisibleRows } from "./useVisibleRows.ts";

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
