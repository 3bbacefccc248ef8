// Highlighted text that can be searched but not edited.
import { type ReactNode, useEffect, useMemo } from "react";
import { useMonaco } from "../editor/useMonaco.ts";

interface Props {
  /** The accessible name. */
  readonly label: string;
  readonly language: string;
  readonly text: string;
}

export default function ListingViewer({ label, language, text }: Props): ReactNode {
  const options = useMemo(() => ({ ariaLabel: label, language, readOnly: true }), [label, language]);
  const [editor, mount] = useMonaco(options);
  useEffect(() => {
    const place = editor?.saveViewState() ?? null;
    editor?.setValue(text);
    editor?.restoreViewState(place);
  }, [editor, text]);
  return <div className="editor" ref={mount} />;
}
