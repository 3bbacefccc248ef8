// The editor of the shown text, with its problems marked.
import type { TextName } from "@phiddle/protocol";
import { type ReactNode, useEffect } from "react";
import { useProblems, useRunProblems } from "../problems/problems.ts";
import { useInspection } from "../state/inspection.ts";
import { dimIgnoredText, markFaultingLines, markProblems } from "./annotations.ts";
import { type Editor, monaco } from "./monaco.ts";
import { bringIntoView, useEditor } from "./reveal.ts";
import { useMonaco } from "./useMonaco.ts";

const OPTIONS = {
  ariaLabel: "Source",
  glyphMargin: true,
  lineNumbersMinChars: 3,
  scrollBeyondLastColumn: 2,
  // Enter ends a line; Tab takes a suggestion.
  acceptSuggestionOnEnter: "off",
  wordBasedSuggestions: "off",
} as const;

interface Props {
  readonly text: TextName;
  /** What lies over the editor. */
  readonly children: (editor: Editor) => ReactNode;
}

export function SourceEditor({ text, children }: Props): ReactNode {
  const [editor, mount] = useMonaco(OPTIONS, text);
  const inspection = useInspection();
  const language = inspection?.reply.language;
  const problems = useProblems();
  const faults = useRunProblems();
  const reveal = useEditor((state) => state.reveal);

  useEffect(() => editor && reportCursor(editor), [editor]);
  useEffect(() => editor && inspection && dimIgnoredText(editor, inspection), [editor, inspection]);
  useEffect(() => editor && markProblems(editor, problems), [editor, problems]);
  useEffect(() => editor && markFaultingLines(editor, faults), [editor, faults]);
  useEffect(() => {
    if (!editor || !reveal) return;
    bringIntoView(editor, reveal);
    useEditor.setState({ reveal: undefined });
  }, [editor, reveal]);
  useEffect(() => {
    if (editor && language) monaco.editor.setModelLanguage(editor.getModel()!, language);
  }, [editor, language]);

  return (
    <div className="source-editor">
      <div className="editor" ref={mount} />
      {editor && children(editor)}
    </div>
  );
}

function reportCursor(editor: Editor): () => void {
  const report = (): void => useEditor.setState({ cursorLine: editor.getPosition()?.lineNumber ?? 1 });
  report();
  const moves = editor.onDidChangeCursorPosition(report);
  return () => moves.dispose();
}
