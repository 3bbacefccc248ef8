// Asks on which hit a line's breakpoint should stop. It opens from the gutter, or from the editor's menu.
import type { Breakpoint } from "@phiddle/protocol";
import { type FocusEvent, type KeyboardEvent, type ReactNode, useEffect, useState } from "react";
import type { Editor } from "../../editor/monaco.ts";
import { setHitCount } from "../../state/actions.ts";
import { shownBreakpoints, useWorkspace } from "../../state/workspace.ts";
import { gutterLineOf } from "./lineBreakpoints.ts";

interface Props {
  readonly editor: Editor;
  /** By the line whose dot stands for each. */
  readonly blockBreakpoints: ReadonlyMap<number, Breakpoint>;
}

export function HitCountField({ editor, blockBreakpoints }: Props): ReactNode {
  const [line, setLine] = useState<number>();
  const onLine = useWorkspace(shownBreakpoints).find((other) => "line" in other && other.line === line);
  useEffect(() => offerField(editor, setLine), [editor]);
  if (line === undefined) return null;
  const breakpoint = blockBreakpoints.get(line) ?? onLine ?? { line };

  const accept = ({ value, valueAsNumber }: HTMLInputElement): void =>
    setHitCount(breakpoint, value === "" ? undefined : valueAsNumber);
  const finish = ({ key, currentTarget: field }: KeyboardEvent<HTMLInputElement>): void => {
    const isAccepted = key === "Enter" && field.reportValidity();
    if (isAccepted) accept(field);
    if (key === "Escape") field.value = field.defaultValue;
    // The editor gets the keyboard back only once this key is spent, or it would type it.
    if (isAccepted || key === "Escape") setTimeout(() => editor.focus());
  };
  const leave = ({ currentTarget: field }: FocusEvent<HTMLInputElement>): void => {
    if (field.value !== field.defaultValue && field.validity.valid) accept(field);
    setLine(undefined);
  };

  return (
    <label className="hit-count-field" style={{ top: editor.getTopForLineNumber(line) - editor.getScrollTop() }}>
      Stop at line {line} on hit
      <input
        ref={focus}
        type="number"
        min={1}
        placeholder="every"
        defaultValue={breakpoint.hit}
        onKeyDown={finish}
        onBlur={leave}
      />
    </label>
  );
}

function focus(field: HTMLInputElement | null): void {
  field?.focus();
}

function offerField(editor: Editor, open: (line: number | undefined) => void): () => void {
  const clicks = editor.onContextMenu((click) => open(gutterLineOf(click)));
  const action = editor.addAction({
    id: "hit-count",
    label: "Breakpoint with a hit count…",
    contextMenuGroupId: "debug",
    run: () => open(editor.getPosition()?.lineNumber),
  });
  return () => {
    clicks.dispose();
    action.dispose();
  };
}
