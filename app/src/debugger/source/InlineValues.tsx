// Each value after the line that defines it. They lie over the editor, so those of a long line stay in view at its edge.
import type { ValueView } from "@phiddle/engine/protocol";
import { group, range } from "d3";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Locator } from "../../document/positions.ts";
import type { Editor } from "../../editor/monaco.ts";
import { travel } from "../commands.ts";
import { useDebugger } from "../store.ts";

const SPARE_COLUMNS = 45;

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
        <div
          key={line}
          className="inline-row"
          data-line={line}
          data-parameters={byLine.get(line)!.every((value) => value.line === undefined)}
          style={{ top }}
        >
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
      className="inline-value"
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

/** Lets the end of the longest line be scrolled out from under its values. */
function makeRoom(editor: Editor): () => void {
  const { scrollBeyondLastColumn } = editor.getRawOptions();
  editor.updateOptions({ scrollBeyondLastColumn: SPARE_COLUMNS });
  return () => editor.updateOptions({ scrollBeyondLastColumn });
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
    const events = [editor.onDidScrollChange, editor.onDidLayoutChange, editor.onDidChangeHiddenAreas];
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
  return lines.map((line) => ({
    line,
    text: editor.getModel()!.getLineContent(line),
    top: editor.getTopForLineNumber(line) - editor.getScrollTop(),
    end: contentLeft + Math.max(0, editor.getWidthOfLine(line) - editor.getScrollLeft()),
  }));
}
