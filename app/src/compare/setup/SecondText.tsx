// The editor of the second text, which also takes a file.
import type { Diagnostic, LanguageName } from "@phiddle/protocol";
import { type DragEvent, type ReactNode, useEffect } from "react";
import { markProblems } from "../../editor/annotations.ts";
import { monaco } from "../../editor/monaco.ts";
import { bringIntoView } from "../../editor/reveal.ts";
import { useMonaco } from "../../editor/useMonaco.ts";
import { chooseFile, openFiles } from "../../files/open.ts";
import { pasteText } from "../../files/PasteDialog.tsx";
import { IR_LANGUAGE } from "../../languages/index.ts";
import { groupNotes } from "../../problems/problems.ts";
import { isEmbedded } from "../../share/embed.ts";
import { replaceText } from "../../state/actions.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { useIsNarrow } from "../../ui/browser/screen.ts";
import { useSecondReveal } from "../CompareError.tsx";
import "./second-text.css";

const OPTIONS = { ariaLabel: "Second text", acceptSuggestionOnEnter: "off", wordBasedSuggestions: "off" } as const;

interface Props {
  readonly problems: readonly Diagnostic[] | undefined;
  readonly language: LanguageName | undefined;
  readonly isFolded: boolean;
  readonly onFold: (isFolded: boolean) => void;
}

const setText = (text: string): void => replaceText("second", text);

export function SecondText({ problems, language, isFolded, onFold }: Props): ReactNode {
  const [editor, mount] = useMonaco(OPTIONS, "second");
  const isEmpty = useWorkspace(({ comparison }) => !comparison.text);
  const hasPaste = useIsNarrow() && !isEmbedded;
  const isHidden = isFolded && !isEmpty;

  useEffect(() => editor && markProblems(editor, groupNotes(problems ?? [])), [editor, problems]);
  useEffect(
    () => editor && monaco.editor.setModelLanguage(editor.getModel()!, language ?? IR_LANGUAGE),
    [editor, language],
  );
  useEffect(
    () =>
      useSecondReveal.subscribe(({ range }) => {
        onFold(false);
        if (editor && range) bringIntoView(editor, { range, mode: "focus" });
      }),
    [editor, onFold],
  );

  function takeDrop(event: DragEvent): void {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    openFiles(event.dataTransfer.files, setText);
  }

  return (
    <div className="second-text" data-folded={isHidden} data-empty={isEmpty} data-takes-files onDropCapture={takeDrop}>
      <div className="panel-bar">
        <h2>Second text</h2>
        {isEmpty && (
          <button className="quiet" onClick={() => setText(useWorkspace.getState().source)}>
            Copy the source
          </button>
        )}
        {hasPaste && (
          <button className="quiet" onClick={() => void pasteText(setText)}>
            Paste
          </button>
        )}
        <button className="quiet" onClick={() => chooseFile(setText)}>
          Open a file…
        </button>
        {!isEmpty && (
          <button className="quiet" aria-expanded={!isFolded} onClick={() => onFold(!isFolded)}>
            {isFolded ? "Show" : "Hide"}
          </button>
        )}
      </div>
      <div className="editor" ref={mount} hidden={isHidden} />
      {isEmpty && <p className="second-text-hint muted">Paste the other version, or drop its file.</p>}
    </div>
  );
}
