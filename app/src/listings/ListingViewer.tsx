// Highlighted text that can be searched but not edited.
import { type ReactNode, useEffect, useMemo } from "react";
import { useMonaco } from "../editor/useMonaco.ts";

interface Props {
  /** The accessible name. */
  readonly label: string;
  readonly language: string;
  readonly text: string;
  /** Called when the user puts the cursor on a line. */
  readonly onVisitLine?: (line: number) => void;
}

export function ListingViewer({ label, language, text, onVisitLine }: Props): ReactNode {
  const options = useMemo(() => ({ ariaLabel: label, language, readOnly: true }), [label, language]);
  const [editor, mount] = useMonaco(options);
  useEffect(() => {
    const place = editor?.saveViewState() ?? null;
    editor?.setValue(text);
    editor?.restoreViewState(place);
  }, [editor, text]);
  useEffect(() => {
    const moves = editor?.onDidChangeCursorPosition(({ position }) => {
      if (editor.hasTextFocus()) onVisitLine?.(position.lineNumber);
    });
    return () => moves?.dispose();
  }, [editor, onVisitLine]);
  return <div className="editor" ref={mount} />;
}
