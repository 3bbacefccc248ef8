// Gives a component a Monaco editor, and keeps one model in step with each text of the workspace. A model outlives the
// editors that show it, and so does its undo history.
import type { TextName } from "@phiddle/protocol";
import { sum } from "d3";
import { type RefCallback, useCallback, useState } from "react";
import { IR_LANGUAGE } from "../languages/index.ts";
import { editText } from "../state/documents.ts";
import { shownDump, shownTextName, textIn, useWorkspace } from "../state/workspace.ts";
import { lineMapOf } from "./lines.ts";
import { createEditor, type Editor, monaco } from "./monaco.ts";
import { setDumpOf } from "./providers.ts";

interface ModelBinding {
  readonly model: monaco.editor.ITextModel;
  /** Where the last editor stood in it. */
  viewState?: monaco.editor.ICodeEditorViewState | null;
  editor?: Editor;
}

const bindings: Partial<Record<TextName, ModelBinding>> = {};

/** Only the user's own edits flow back, so a text that is merely shown keeps its exact bytes. */
function bind(name: TextName): ModelBinding {
  let shown = textIn(useWorkspace.getState(), name);
  let isSyncing = false;
  const model = monaco.editor.createModel(shown, IR_LANGUAGE);
  const binding: ModelBinding = { model };
  function sync(work: () => void): void {
    if (isSyncing) return;
    isSyncing = true;
    try {
      work();
    } finally {
      isSyncing = false;
      shown = textIn(useWorkspace.getState(), name);
    }
  }

  model.onDidChangeContent(({ changes, isUndoing, isRedoing }) =>
    sync(() =>
      editText(name, model.getValue(undefined, true), {
        removed: sum(changes, ({ rangeLength }) => rangeLength),
        inserted: sum(changes, ({ text }) => text.length),
        isUndo: isUndoing || isRedoing,
        moveLine: lineMapOf(shown, changes),
      }),
    ),
  );
  useWorkspace.subscribe((now, before) => {
    if (textIn(now, name) === shown) return;
    // Undo goes back to another source, but not to what belongs to another source or visit.
    const isUndoable = name === "source" || (name === "second" && now.source === before.source);
    sync(() => replaceAll(binding, textIn(now, name), isUndoable));
  });
  setDumpOf(model, () => {
    const workspace = useWorkspace.getState();
    return name === shownTextName(workspace) ? shownDump(workspace) : undefined;
  });
  return binding;
}

function replaceAll(binding: ModelBinding, text: string, isUndoable: boolean): void {
  const { model, editor } = binding;
  if (isUndoable) {
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
    model.pushStackElement();
  } else model.setValue(text);
  binding.viewState = undefined;
  if (editor) goToTop(editor);
}

function goToTop(editor: Editor): void {
  editor.setPosition({ lineNumber: 1, column: 1 });
  // This also takes the place of a paste's own request to show its end, which Monaco would grant at its next frame.
  editor.revealPosition({ lineNumber: 1, column: 1 }, monaco.editor.ScrollType.Immediate);
  editor.setScrollPosition({ scrollTop: 0, scrollLeft: 0 });
}

/** Has the editor show one of the workspace's texts, until it is disposed of. Returns what to call just before that. */
function attach(editor: Editor, name: TextName): () => void {
  const binding = (bindings[name] ??= bind(name));
  const { model } = binding;
  binding.editor = editor;
  editor.setModel(model);
  if (binding.viewState) editor.restoreViewState(binding.viewState);
  editor.onDidPaste(({ range }) => range.equalsRange(model.getFullModelRange()) && goToTop(editor));
  return () => {
    if (binding.editor !== editor) return;
    binding.viewState = editor.saveViewState();
    binding.editor = undefined;
  };
}

/** `options` must be a constant: another object makes another editor. With `text`, it edits that text of the workspace. */
export function useMonaco(
  options: monaco.editor.IStandaloneEditorConstructionOptions,
  text?: TextName,
): [Editor | undefined, RefCallback<HTMLDivElement>] {
  const [editor, setEditor] = useState<Editor>();
  const mount = useCallback(
    (parent: HTMLDivElement) => {
      const created = createEditor(parent, text ? { ...options, model: null } : options);
      const detach = text && attach(created, text);
      setEditor(created);
      return () => {
        detach?.();
        created.dispose();
        setEditor(undefined);
      };
    },
    [options, text],
  );
  return [editor, mount];
}
