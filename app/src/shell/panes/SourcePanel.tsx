// The editor of the shown text, with what the optimiser and the debugger have to say of it.
import type { ReactNode } from "react";
import { SourceDebugging } from "../../debugger/source/SourceDebugging.tsx";
import { SourceEditor } from "../../editor/SourceEditor.tsx";
import { pasteText } from "../../files/PasteDialog.tsx";
import { SourceRemarks } from "../../pipeline/SourceRemarks.tsx";
import { isEmbedded } from "../../share/embed.ts";
import { openText } from "../../state/documents.ts";
import { shownTextName, useWorkspace } from "../../state/workspace.ts";
import { useIsNarrow } from "../../ui/browser/screen.ts";
import "./source.css";

export function SourcePanel(): ReactNode {
  const text = useWorkspace(shownTextName);
  const isVisiting = useWorkspace(({ visit }) => visit !== undefined);
  const hasBar = useIsNarrow() && !isEmbedded && !isVisiting;
  return (
    <div className="source-panel">
      {hasBar && (
        <div className="panel-bar">
          <button onClick={() => openText("")}>New</button>
          <button onClick={() => void pasteText()}>Paste</button>
          <span className="muted">What you wrote stays under Open.</span>
        </div>
      )}
      <SourceEditor key={text} text={text}>
        {(editor) => (
          <>
            <SourceRemarks editor={editor} />
            <SourceDebugging editor={editor} />
          </>
        )}
      </SourceEditor>
    </div>
  );
}
