// Two versions of LLVM IR, with what changed marked. They stand side by side where there is room.
import "monaco-editor/features/diffEditor/register";
import { type ReactNode, useEffect, useRef } from "react";
import { commonOptions, monaco } from "../editor/monaco.ts";

interface Props {
  readonly before: string;
  readonly after: string;
}

const OPTIONS: monaco.editor.IStandaloneDiffEditorConstructionOptions = {
  readOnly: true,
  originalAriaLabel: "Before the pass",
  modifiedAriaLabel: "After the pass",
  lineNumbers: "off",
  glyphMargin: false,
  renderGutterMenu: false,
  renderMarginRevertIcon: false,
  renderOverviewRuler: false,
};

export default function DiffViewer({ before, after }: Props): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<monaco.editor.IStandaloneDiffEditor>(undefined);

  useEffect(() => {
    const created = monaco.editor.createDiffEditor(parent.current!, { ...commonOptions(), ...OPTIONS });
    editor.current = created;
    return () => {
      editor.current = undefined;
      created.dispose();
    };
  }, []);

  useEffect(() => {
    const original = monaco.editor.createModel(before, "llvm");
    const modified = monaco.editor.createModel(after, "llvm");
    const diff = editor.current!.createViewModel({ original, modified });
    editor.current!.setModel(diff);
    editor.current!.revealFirstDiff();
    return () => {
      editor.current?.setModel(null);
      for (const each of [diff, original, modified]) each.dispose();
    };
  }, [before, after]);

  return <div className="editor" ref={parent} />;
}
