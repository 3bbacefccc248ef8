// Each value after the line that defines it. Long lines wrap meanwhile, so that there is room for them.
import type { ValueView } from "@phiddle/protocol";
import { type ReactNode, useEffect } from "react";
import type { Locator } from "../../document/positions.ts";
import { Margin } from "../../editor/Margin.tsx";
import type { Editor } from "../../editor/monaco.ts";
import { travel } from "../commands.ts";

/** The share of the editor's width that is kept free of text, up to so many columns. */
const ROOM = { share: 0.25, mostColumns: 32 };

interface Props {
  readonly editor: Editor;
  readonly values: readonly ValueView[];
  readonly locate: Locator;
}

export function InlineValues({ editor, values, locate }: Props): ReactNode {
  useEffect(() => makeRoom(editor), [editor]);
  return (
    <Margin editor={editor} notes={values} locate={locate}>
      {(ofLine, text) => (
        <div className="inline-values">
          {ofLine.map((value, index) => (
            <InlineValue
              key={index}
              value={value}
              isNamed={ofLine.length > 1 || !text.trimStart().startsWith(value.name)}
            />
          ))}
        </div>
      )}
    </Margin>
  );
}

function InlineValue({ value, isNamed }: { readonly value: ValueView; readonly isNamed: boolean }): ReactNode {
  const { name, type, text, flaw, isChanged } = value;
  const advice = flaw
    ? `${flaw.reason}\nClick to go to where it was born.`
    : "Click to go to the step that computed it.";
  return (
    <button
      className="chip inline-value"
      tabIndex={-1}
      title={`${name}: ${type} = ${text}\n${advice}`}
      data-changed={isChanged}
      data-flaw={flaw?.kind}
      onClick={() => travel({ kind: flaw ? "origin" : "definition", value: name })}
    >
      {isNamed ? `${name} = ${text}` : text}
    </button>
  );
}

function makeRoom(editor: Editor): () => void {
  function wrap(): void {
    const { viewportColumn: columns } = editor.getLayoutInfo();
    const room = Math.min(Math.round(columns * ROOM.share), ROOM.mostColumns);
    editor.updateOptions({ wordWrap: "wordWrapColumn", wordWrapColumn: columns - room, wrappingIndent: "deepIndent" });
  }
  wrap();
  const resizes = editor.onDidLayoutChange(wrap);
  return () => {
    resizes.dispose();
    editor.updateOptions({ wordWrap: "off" });
  };
}
