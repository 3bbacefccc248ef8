// Each value after the line that defines it. Long lines wrap meanwhile, so that there is room for them.
import type { ValueView } from "@phiddle/engine/protocol";
import { group, range } from "d3";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Locator } from "../../document/positions.ts";
import type { Editor } from "../../editor/monaco.ts";
import { travel } from "../commands.ts";
import { useDebugger } from "../store.ts";

/** The share of the editor's width that is kept free of text, up to so many columns. */
const ROOM = { share: 0.25, mostColumns: 32 };

interface Props {
  readonly editor: Editor;
  readonly values: readonly ValueView[];
  readonly locate: Locator;
}

/** A visible line, and where its text ends. */
interface Row {
  readonly line: number;
  readonly text: string;
  readonly top: number;
  readonly end: number;
}

export function InlineValues({ editor, values, locate }: Props): ReactNode {
  const byLine = useMemo(() => group(values, ({ span }) => locate(span).startLineNumber), [values, locate]);
  const rows = useVisibleRows(editor).filter(({ line }) => byLine.has(line));
  useEffect(() => makeRoom(editor), [editor]);
  return (
    <div className="inline-values">
      {rows.map(({ line, text, top, end }) => (
        <div key={line} className="inline-row" data-line={line} style={{ top }}>
          <span style={{ width: end }} />
          <div className="inline-row-values">
            {byLine.get(line)!.map((value, index, all) => (
              <InlineValue
                key={index}
                value={value}
                isNamed={all.length > 1 || !text.trimStart().startsWith(value.name)}
              />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}

function InlineValue({ value, isNamed }: { readonly value: ValueView; readonly isNamed: boolean }): ReactNode {
  const { name, type, text, flaw, isChanged } = value;
  const advice = flaw
    ? `${flaw.reason}\nClick to go to where it was born.`
    : "Click to go to the step that computed it.";
  return (
    <button
      className="chip inline-value"
      tabIndex={-1}
      title={`${name}: ${type} = ${text}\n${advice}`}
      data-changed={isChanged}
      data-flaw={flaw?.kind}
      onClick={() => travel({ kind: flaw ? "birth" : "definition", value: name })}
    >
      {isNamed ? `${name} = ${text}` : text}
    </button>
  );
}

function makeRoom(editor: Editor): () => void {
  function wrap(): void {
    const { viewportColumn: columns } = editor.getLayoutInfo();
    const room = Math.min(Math.round(columns * ROOM.share), ROOM.mostColumns);
    editor.updateOptions({ wordWrap: "wordWrapColumn", wordWrapColumn: columns - room, wrappingIndent: "deepIndent" });
  }
  wrap();
  const resizes = editor.onDidLayoutChange(wrap);
  return () => {
    resizes.dispose();
    editor.updateOptions({ wordWrap: "off" });
  };
}

export function useVisibleRows(editor: Editor): readonly Row[] {
  const [rows, setRows] = useState<readonly Row[]>([]);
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
    const unsubscribe = useDebugger.subscribe((now, before) => now.breakpoints !== before.breakpoints && measureSoon());
    return () => {
      unsubscribe();
      cancelAnimationFrame(request);
      for (const listener of listeners) listener.dispose();
    };
  }, [editor]);
  return rows;
}

function measureRows(editor: Editor): Row[] {
  const { contentLeft } = editor.getLayoutInfo();
  const lines = editor
    .getVisibleRanges()
    .flatMap((visible) => range(visible.startLineNumber, visible.endLineNumber + 1));
  const model = editor.getModel()!;
  return lines.map((line) => {
    const column = model.getLineMaxColumn(line);
    return {
      line,
      text: model.getLineContent(line),
      top: editor.getTopForPosition(line, column) - editor.getScrollTop(),
      end: contentLeft + Math.max(0, widthOfLastPiece(editor, line, column) - editor.getScrollLeft()),
    };
  });
}

/** A line that is not wrapped is measured whole, with any hit count after it. */
function widthOfLastPiece(editor: Editor, line: number, lastColumn: number): number {
  const isWrapped = editor.getTopForPosition(line, lastColumn) > editor.getTopForLineNumber(line);
  return isWrapped ? editor.getOffsetForColumn(line, lastColumn) : editor.getWidthOfLine(line);
}
