// Asks on which hit a line's breakpoint should stop. It opens from the gutter, or from the editor's menu.
import type { Breakpoint } from "@phiddle/protocol";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Editor } from "../../editor/monaco.ts";
import { setHitCount } from "../../state/actions.ts";
import { useSession } from "../../state/session.ts";
import { shownBreakpoints, useWorkspace } from "../../state/workspace.ts";
import { gutterLineOf } from "./lineBreakpoints.ts";

interface Props {
  readonly editor: Editor;
  /** By the line whose dot stands for each. */
  readonly blockBreakpoints: ReadonlyMap<number, Breakpoint>;
}

export function HitCountField({ editor, blockBreakpoints }: Props): ReactNode {
  const [line, setLine] = useState<number>();
  const field = useRef<HTMLInputElement>(null);
  const onLine = useWorkspace(shownBreakpoints).find((other) => "line" in other && other.line === line);
  const breakpoint = line === undefined ? undefined : (blockBreakpoints.get(line) ?? onLine ?? { line });

  const accept = ({ value, valueAsNumber }: HTMLInputElement): void =>
    setHitCount(breakpoint!, value === "" ? undefined : valueAsNumber);
  const acceptIfTyped = (): void => {
    const input = field.current;
    if (input?.validity.valid && input.value !== input.defaultValue) accept(input);
  };
  // The debugger's keys leave the focus here, and their move must obey the count.
  const onMove = useEffectEvent(acceptIfTyped);
  useEffect(() => useSession.subscribe(({ asked }, before) => asked !== before.asked && onMove()), []);
  useEffect(() => offerField(editor, setLine), [editor]);
  useEffect(() => field.current?.focus(), [line]);
  if (line === undefined || !breakpoint) return null;

  const finish = ({ key, currentTarget: input }: KeyboardEvent<HTMLInputElement>): void => {
    const isAccepted = key === "Enter" && input.reportValidity();
    if (isAccepted) accept(input);
    if (key === "Escape") input.value = input.defaultValue;
    // The editor gets the keyboard back only once this key is spent, or it would type it.
    if (isAccepted || key === "Escape") setTimeout(() => editor.focus());
  };
  const leave = (): void => {
    acceptIfTyped();
    setLine(undefined);
  };

  return (
    <label className="hit-count-field" style={{ top: editor.getTopForLineNumber(line) - editor.getScrollTop() }}>
      Stop at line {line} on hit
      <input
        key={line}
        ref={field}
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

function offerField(editor: Editor, open: (line: number | undefined) => void): () => void {
  // A press in the gutter takes no focus by itself.
  const presses = editor.onMouseDown((press) => gutterLineOf(press) && editor.focus());
  const clicks = editor.onContextMenu((click) => open(gutterLineOf(click)));
  const action = editor.addAction({
    id: "hit-count",
    label: "Breakpoint with a hit count…",
    contextMenuGroupId: "debug",
    run: () => open(editor.getPosition()?.lineNumber),
  });
  return () => {
    presses.dispose();
    clicks.dispose();
    action.dispose();
  };
}
