// The editor of the source, kept in step with the stores.
import { type ReactNode, useEffect, useLayoutEffect } from "react";
import { SourceDebugging } from "../debugger/source/SourceDebugging.tsx";
import { editSource, useDocument, useInspection } from "../document/store.ts";
import { SourceRemarks } from "../pipeline/SourceRemarks.tsx";
import { useProblems, useRunProblems } from "../problems/problems.ts";
import { dimIgnoredText, markFaultingLines, markProblems } from "./annotations.ts";
import { type Editor, monaco } from "./monaco.ts";
import { type Reveal, useEditor } from "./store.ts";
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

export default function SourceEditor(): ReactNode {
  const [editor, mount] = useMonaco(OPTIONS);
  const inspection = useInspection();
  const language = inspection?.reply.language;
  const problems = useProblems();
  const faults = useRunProblems();
  const reveal = useEditor((state) => state.reveal);

  // Setting the text wipes all marks, so it comes before the effects of the children.
  useLayoutEffect(() => editor && bindToDocument(editor), [editor]);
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

/** Only the user's own edits flow back, so a source that is merely shown keeps its exact bytes. */
function bindToDocument(editor: Editor): () => void {
  let shown = useDocument.getState().source;
  let isReplacing = false;
  editor.setValue(shown);

  const edits = editor.onDidChangeModelContent(() => {
    if (isReplacing) return;
    shown = editor.getValue({ preserveBOM: true, lineEnding: "" });
    editSource(shown);
  });
  const unsubscribe = useDocument.subscribe(({ source }) => {
    if (source === shown) return;
    shown = source;
    isReplacing = true;
    replaceUndoably(editor, source);
    isReplacing = false;
  });
  return () => {
    edits.dispose();
    unsubscribe();
  };
}

function replaceUndoably(editor: Editor, text: string): void {
  editor.pushUndoStop();
  editor.executeEdits(null, [{ range: editor.getModel()!.getFullModelRange(), text }]);
  editor.pushUndoStop();
  goToTop(editor);
}

function showWholePastesFromTop(editor: Editor): () => void {
  const pastes = editor.onDidPaste(({ range }) => {
    if (range.equalsRange(editor.getModel()!.getFullModelRange())) goToTop(editor);
  });
  return () => pastes.dispose();
}

function reportCursor(editor: Editor): () => void {
  const moves = editor.onDidChangeCursorPosition(({ position }) =>
    useEditor.setState({ cursorLine: position.lineNumber }),
  );
  return () => moves.dispose();
}

function goToTop(editor: Editor): void {
  editor.setPosition({ lineNumber: 1, column: 1 });
  editor.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
}

function bringIntoView(editor: Editor, { range, manner }: Reveal): void {
  if (manner === "scroll") return editor.revealRangeNearTop(range);
  editor.setSelection(range);
  editor.revealRangeInCenterIfOutsideViewport(range);
  if (manner === "focus") editor.focus();
}
