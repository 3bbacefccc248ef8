// Why the engine refused or stopped: the cause, its line of source, and its notes.
import type { Diagnostic, Reply } from "@phiddle/engine/protocol";
import type { ReactNode } from "react";
import { LINE_BREAK, rangeOf, type TextRange } from "../document/positions.ts";
import { revealRange } from "../editor/store.ts";
import { titleOf, toneOf } from "../runs/outcome.ts";
import { Icon } from "../ui/Icon.tsx";
import { asSentence } from "../ui/sentence.ts";
import "./problems.css";
import { groupNotes, isError, keyOf } from "./problems.ts";

/** How much of a long line is kept on either side of the place. */
const CONTEXT_CHARACTERS = 60;

interface ExplanationProps {
  readonly reply: Reply;
  readonly source: string;
  /** Shows a place of `source`, if that is not the text of the editor. */
  readonly onReveal?: (range: TextRange) => void;
  readonly children?: ReactNode;
}

const revealInEditor = (range: TextRange): void => revealRange(range, "focus");

export function Explanation({ reply, source, onReveal, children }: ExplanationProps): ReactNode {
  const cause = groupNotes(reply.diagnostics).find(isError);
  return (
    <Notice tone={toneOf(reply)} title={titleOf(reply)}>
      {cause &&
        [cause, ...cause.notes].map((diagnostic) => (
          <div key={keyOf(diagnostic)}>
            <p>{asSentence(diagnostic.message)}</p>
            <Excerpt diagnostic={diagnostic} source={source} onReveal={onReveal} />
          </div>
        ))}
      {children}
    </Notice>
  );
}

interface NoticeProps {
  readonly tone: "error" | "warning";
  readonly title: string;
  readonly children: ReactNode;
}

export function Notice({ tone, title, children }: NoticeProps): ReactNode {
  return (
    <div className={`notice notice-${tone}`}>
      <h2>
        <Icon name={tone} />
        {title}
      </h2>
      {children}
    </div>
  );
}

interface ExcerptProps {
  readonly diagnostic: Diagnostic;
  readonly source: string;
  readonly onReveal?: (range: TextRange) => void;
}

export function Excerpt({ diagnostic, source, onReveal = revealInEditor }: ExcerptProps): ReactNode {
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
