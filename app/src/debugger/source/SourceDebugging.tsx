// All that the debugger shows in the editor.
import { type ReactNode, useEffect, useMemo } from "react";
import { spanLocator, type TextRange } from "../../document/positions.ts";
import { decorate } from "../../editor/annotations.ts";
import { type Editor, monaco } from "../../editor/monaco.ts";
import { useChosenFrame, useMoment } from "../../state/session.ts";
import { shownText, useWorkspace } from "../../state/workspace.ts";
import { HitCountField } from "./HitCountField.tsx";
import { InlineValues } from "./InlineValues.tsx";
import { useLineBreakpoints } from "./lineBreakpoints.ts";
import "./source.css";
import { useBlockBreakpoints } from "./useBlockBreakpoints.ts";
import { useSelectedValue } from "./useSelectedValue.ts";

export function SourceDebugging({ editor }: { readonly editor: Editor }): ReactNode {
  const moment = useMoment();
  const source = useWorkspace(shownText);
  const locate = useMemo(() => spanLocator(source), [source]);
  const frame = useChosenFrame();
  const isCaller = frame !== moment?.frames.at(-1);

  useLineBreakpoints(editor);
  useEffect(() => frame && markCurrentLine(editor, locate(frame.span), isCaller), [editor, locate, frame, isCaller]);
  const blockBreakpoints = useBlockBreakpoints(editor, locate);
  useSelectedValue(editor, locate);

  return (
    <>
      {moment && <InlineValues editor={editor} values={moment.values} locate={locate} />}
      <HitCountField editor={editor} blockBreakpoints={blockBreakpoints} />
    </>
  );
}

function markCurrentLine(editor: Editor, { startLineNumber: line }: TextRange, isCaller: boolean): () => void {
  editor.revealLineInCenterIfOutsideViewport(line, monaco.editor.ScrollType.Immediate);
  const options = {
    isWholeLine: true,
    className: isCaller ? "calling-line" : "stepping-line",
    firstLineDecorationClassName: "stepping-arrow",
  };
  return decorate(editor, [{ range: new monaco.Range(line, 1, line, 1), options }]);
}
