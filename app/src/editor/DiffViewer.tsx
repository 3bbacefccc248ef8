// Two versions of a function, with what changed marked. They stand side by side where there is room.
import "monaco-editor/features/diffEditor/register";
import type { LanguageName } from "@phiddle/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { IR_LANGUAGE } from "../languages/index.ts";
import { createDiffEditor, monaco } from "./monaco.ts";

interface Props {
  readonly before: string;
  readonly after: string;
  readonly languages?: readonly [LanguageName, LanguageName];
}

const OPTIONS: monaco.editor.IStandaloneDiffEditorConstructionOptions = {
  readOnly: true,
  originalAriaLabel: "Before",
  modifiedAriaLabel: "After",
  lineNumbers: "off",
  glyphMargin: false,
  renderGutterMenu: false,
  renderMarginRevertIcon: false,
  renderOverviewRuler: false,
};

export function DiffViewer({ before, after, languages }: Props): ReactNode {
  const [languageBefore, languageAfter] = languages ?? [IR_LANGUAGE, IR_LANGUAGE];
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<monaco.editor.IStandaloneDiffEditor>(undefined);

  useEffect(() => {
    const created = createDiffEditor(parent.current!, OPTIONS);
    editor.current = created;
    return () => {
      editor.current = undefined;
      created.dispose();
    };
  }, []);

  useEffect(() => {
    const original = monaco.editor.createModel(before, languageBefore);
    const modified = monaco.editor.createModel(after, languageAfter);
    const diff = editor.current!.createViewModel({ original, modified });
    editor.current!.setModel(diff);
    editor.current!.revealFirstDiff();
    return () => {
      editor.current?.setModel(null);
      for (const each of [diff, original, modified]) each.dispose();
    };
  }, [before, after, languageBefore, languageAfter]);

  return <div className="editor" ref={parent} />;
}
