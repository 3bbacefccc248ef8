// The editor of the source, kept in step with the stores.
import { type ReactNode, useEffect, useLayoutEffect } from "react";
import { SourceDebugging } from "../debugger/source/SourceDebugging.tsx";
import { editSource, useDocument, useInspection } from "../document/store.ts";
import { SourceRemarks } from "../pipeline/SourceRemarks.tsx";
import { useProblems, useRunProblems } from "../problems/problems.ts";
import { dimIgnoredText, markFaultingLines, markProblems } from "./annotations.ts";
import { bindText, bringIntoView, showWholePastesFromTop } from "./binding.ts";
import { type Editor, monaco } from "./monaco.ts";
import { markAsSource } from "./providers/model.ts";
import { useEditor } from "./store.ts";
import { useMonaco } from "./useMonaco.ts";

const OPTIONS = {
  ariaLabel: "Source",
  language: "llvm",
  glyphMargin: true,
  lineNumbersMinChars: 3,
  scrollBeyondLastColumn: 2,
  // Enter ends a line; Tab takes a suggestion.
  acceptSuggestionOnEnter: "off",
  wordBasedSuggestions: "off",
} as const;

export function SourceEditor(): ReactNode {
  const [editor, mount] = useMonaco(OPTIONS);
  const inspection = useInspection();
  const language = inspection?.reply.language;
  const problems = useProblems();
  const faults = useRunProblems();
  const reveal = useEditor((state) => state.reveal);

  useLayoutEffect(() => editor && markAsSource(editor.getModel()!), [editor]);
  // Setting the text wipes all marks, so it comes before the effects of the children.
  useLayoutEffect(() => editor && bindText(editor, useDocument, ({ source }) => source, editSource), [editor]);
  useEffect(() => editor && reportCursor(editor), [editor]);
  useEffect(() => editor && showWholePastesFromTop(editor), [editor]);
  useEffect(() => editor && inspection && dimIgnoredText(editor, inspection), [editor, inspection]);
  useEffect(() => editor && markProblems(editor, problems), [editor, problems]);
  useEffect(() => editor && markFaultingLines(editor, faults), [editor, faults]);
  useEffect(() => editor && reveal && bringIntoView(editor, reveal), [editor, reveal]);
  useEffect(() => {
    if (editor && language) monaco.editor.setModelLanguage(editor.getModel()!, language);
  }, [editor, language]);

  return (
    <div className="source-editor">
      <div className="editor" ref={mount} />
      {editor && <SourceRemarks editor={editor} />}
      {editor && <SourceDebugging editor={editor} />}
    </div>
  );
}

function reportCursor(editor: Editor): () => void {
  const moves = editor.onDidChangeCursorPosition(({ position }) =>
    useEditor.setState({ cursorLine: position.lineNumber }),
  );
  return () => moves.dispose();
}
