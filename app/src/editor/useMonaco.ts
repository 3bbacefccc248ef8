// Gives a component a Monaco editor for as long as it is shown.
import type { TextName } from "@phiddle/protocol";
import { type RefCallback, useCallback, useState } from "react";
import { attach } from "./models.ts";
import { createEditor, type Editor, type monaco } from "./monaco.ts";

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
