// The line of source that a diagnostic is about. A click shows it in its editor.
import type { Diagnostic } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { LINE_BREAK, rangeOf, type TextRange } from "../document/positions.ts";
import { revealRange } from "../editor/reveal.ts";
import "./excerpt.css";

/** How much of a long line is kept on either side of the place. */
const CONTEXT_CHARACTERS = 60;

const revealInEditor = (range: TextRange): void => revealRange(range, "focus");

interface Props {
  readonly diagnostic: Diagnostic;
  readonly source: string;
  readonly onReveal?: (range: TextRange) => void;
}

export function Excerpt({ diagnostic, source, onReveal = revealInEditor }: Props): ReactNode {
  const range = rangeOf(diagnostic);
  if (!range) return null;
  const text = source.split(LINE_BREAK, diagnostic.line).at(-1) ?? "";
  const start = range.startColumn - 1;
  const end = range.endLineNumber === range.startLineNumber ? range.endColumn - 1 : text.length;
  return (
    <button className="excerpt" title="Show in the editor" onClick={() => onReveal(range)}>
      <span className="muted">line {diagnostic.line}</span>
      <code>
        {text.slice(Math.max(0, start - CONTEXT_CHARACTERS), start).trimStart()}
        <mark>{text.slice(start, end)}</mark>
        {text.slice(end, end + CONTEXT_CHARACTERS)}
      </code>
    </button>
  );
}
