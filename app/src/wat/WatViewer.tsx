// Highlighted WebAssembly text that can be searched but not edited.
import { type ReactNode, useEffect } from "react";
import { useMonaco } from "../editor/useMonaco.ts";

const OPTIONS = { ariaLabel: "WebAssembly text", language: "wat", readOnly: true };

export default function WatViewer({ text }: { readonly text: string }): ReactNode {
  const [editor, mount] = useMonaco(OPTIONS);
  useEffect(() => {
    const place = editor?.saveViewState() ?? null;
    editor?.setValue(text);
    editor?.restoreViewState(place);
  }, [editor, text]);
  return <div className="editor" ref={mount} />;
}
