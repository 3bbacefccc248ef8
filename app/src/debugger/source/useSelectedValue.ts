// Selects the value under the cursor, and marks the selected value's definition and uses.
import type { GraphLine, Span } from "@phiddle/protocol";
import { useEffect, useMemo } from "react";
import type { Locator } from "../../document/positions.ts";
import { decorate } from "../../editor/annotations.ts";
import { type Editor, monaco } from "../../editor/monaco.ts";
import { selectValue, useSelection } from "../../state/session.ts";
import { shownText, useWorkspace } from "../../state/workspace.ts";
import { useCurrentGraph } from "../shownGraph.ts";
import { definitionAt, mentionsOf } from "./mentions.ts";

interface FunctionLines {
  readonly source: string;
  readonly function: string;
  readonly lines: readonly GraphLine[];
}

export function useSelectedValue(editor: Editor, locate: Locator): void {
  const body = useFunctionLines();
  const selected = useSelection(({ value }) => value);
  useEffect(() => body && selectUnderCursor(editor, locate, body), [editor, locate, body]);
  useEffect(() => {
    if (!body || selected?.function !== body.function) return undefined;
    const { definitions, uses } = mentionsOf(body.source, body.lines, selected.line);
    const mark = (spans: Span[], className: string): monaco.editor.IModelDeltaDecoration[] =>
      spans.map((span) => ({ range: locate(span), options: { className } }));
    return decorate(editor, [...mark(definitions, "value-definition"), ...mark(uses, "value-use")]);
  }, [editor, locate, body, selected]);
}

/** The lines of the function whose graph is shown, once they are those of the text in the editor. */
function useFunctionLines(): FunctionLines | undefined {
  const graph = useCurrentGraph();
  const source = useWorkspace(shownText);
  return useMemo(
    () => graph && { source, function: graph.function, lines: graph.blocks.flatMap((block) => block.lines) },
    [graph, source],
  );
}

function selectUnderCursor(editor: Editor, locate: Locator, body: FunctionLines): () => void {
  const moves = editor.onDidChangeCursorPosition(({ position, source: cause }) => {
    // A panel that reveals a line has made its own choice of value.
    if (cause === "api") return;
    const line = definitionAt(body.source, body.lines, (span) => monaco.Range.containsPosition(locate(span), position));
    selectValue(line && { function: body.function, line: line.id });
  });
  return () => moves.dispose();
}
