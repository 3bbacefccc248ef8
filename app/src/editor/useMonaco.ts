// Gives a component a Monaco editor for as long as it is shown.
import { type RefCallback, useCallback, useState } from "react";
import { createEditor, type Editor, type monaco } from "./monaco.ts";

/** `options` must be a constant: another object makes another editor. */
export function useMonaco(
  options: monaco.editor.IStandaloneEditorConstructionOptions,
): [Editor | undefined, RefCallback<HTMLDivElement>] {
  const [editor, setEditor] = useState<Editor>();
  const mount = useCallback(
    (parent: HTMLDivElement) => {
      const created = createEditor(parent, options);
      setEditor(created);
      return () => created.dispose();
    },
    [options],
  );
  return [editor, mount];
}
