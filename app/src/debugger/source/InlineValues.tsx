// Each value after the line that defines it. Lines stay whole: where one runs to the editor's edge, its value lies over
// what shows of its end.
import type { ValueView } from "@phiddle/protocol";
import { sum } from "d3";
import { type ReactNode, useEffect, useMemo } from "react";
import type { Locator } from "../../document/positions.ts";
import { Margin } from "../../editor/Margin.tsx";
import type { Editor } from "../../editor/monaco.ts";
import { move } from "../../state/session.ts";

/** A value is cut short to spare its line, but to no fewer columns than these. */
const MIN_COLUMNS = 14;
const PADDING_COLUMNS = 2.2;
/** So many values of a line always show, such as a loop's counter and its sum. */
const MAX_KEPT = 2;

interface Props {
  readonly editor: Editor;
  readonly values: readonly ValueView[];
  readonly locate: Locator;
}

/** That the parameter `%a` points at `%a[0]` is not worth the room. */
const isOwnBuffer = ({ name, line, text }: ValueView): boolean => line === undefined && text.startsWith(`${name}[`);

export function InlineValues({ editor, values, locate }: Props): ReactNode {
  useEffect(() => makeRoom(editor), [editor]);
  const notes = useMemo(() => values.filter((value) => !isOwnBuffer(value)), [values]);
  return (
    <Margin editor={editor} notes={notes} locate={locate}>
      {(ofLine, lineText) => {
        const isNamed = ofLine.length > 1 || !lineText.trimStart().startsWith(ofLine[0]!.name);
        const labels = ofLine.map(({ name, text }) => (isNamed ? `${name} = ${text}` : text));
        // The parameters are in the results too, so they leave the signature alone.
        const kept = ofLine[0]!.line === undefined ? [] : labels.slice(0, MAX_KEPT);
        const columns = sum(kept, ({ length }) => Math.min(length, MIN_COLUMNS) + PADDING_COLUMNS);
        return (
          <div className="inline-values" style={{ minWidth: `${columns}ch` }}>
            {ofLine.map((value, index) => (
              <InlineValue key={index} value={value} label={labels[index]!} />
            ))}
          </div>
        );
      }}
    </Margin>
  );
}

function InlineValue({ value, label }: { readonly value: ValueView; readonly label: string }): ReactNode {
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
      onClick={() => move({ kind: flaw ? "origin" : "definition", value: name })}
    >
      {label}
    </button>
  );
}

/** The end of the longest line can be scrolled out from under its value. */
function makeRoom(editor: Editor): () => void {
  const { scrollBeyondLastColumn } = editor.getRawOptions();
  editor.updateOptions({ scrollBeyondLastColumn: MAX_KEPT * (MIN_COLUMNS + Math.ceil(PADDING_COLUMNS)) });
  return () => editor.updateOptions({ scrollBeyondLastColumn });
}
