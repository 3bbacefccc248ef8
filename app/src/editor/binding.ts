// Keeps an editor in step with the store that holds its text.
import type { StoreApi } from "zustand";
import { type Editor, monaco } from "./monaco.ts";
import type { Reveal } from "./store.ts";

/** Only the user's own edits flow back, so a text that is merely shown keeps its exact bytes. */
export function bindText<State>(
  editor: Editor,
  store: StoreApi<State>,
  textOf: (state: State) => string,
  onEdit: (text: string) => void,
): () => void {
  let shown = textOf(store.getState());
  let isReplacing = false;
  editor.setValue(shown);

  const edits = editor.onDidChangeModelContent(() => {
    if (isReplacing) return;
    shown = editor.getValue({ preserveBOM: true, lineEnding: "" });
    onEdit(shown);
  });
  const unsubscribe = store.subscribe((state) => {
    if (textOf(state) === shown) return;
    shown = textOf(state);
    isReplacing = true;
    replaceUndoably(editor, shown);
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

export function showWholePastesFromTop(editor: Editor): () => void {
  const pastes = editor.onDidPaste(({ range }) => {
    if (range.equalsRange(editor.getModel()!.getFullModelRange())) goToTop(editor);
  });
  return () => pastes.dispose();
}

function goToTop(editor: Editor): void {
  editor.setPosition({ lineNumber: 1, column: 1 });
  // This also takes the place of a paste's own request to show its end, which Monaco would grant at its next frame.
  editor.revealPosition({ lineNumber: 1, column: 1 }, monaco.editor.ScrollType.Immediate);
  editor.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
}

export function bringIntoView(editor: Editor, { range, manner }: Reveal): void {
  if (manner === "scroll") return editor.revealRangeNearTop(range);
  editor.setSelection(range);
  editor.revealRangeInCenterIfOutsideViewport(range);
  if (manner === "focus") editor.focus();
}
