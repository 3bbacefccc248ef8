// Why the engine refused or stopped: the cause, its line of source, and its notes.
import type { Reply } from "@phiddle/protocol";
import type { ReactNode } from "react";
import type { TextRange } from "../document/positions.ts";
import { titleOf, toneOf } from "../runs/outcome.ts";
import { asSentence } from "../ui/text.ts";
import { Callout } from "./Callout.tsx";
import { Excerpt } from "./Excerpt.tsx";
import { diagnosticKey, groupNotes, isError } from "./problems.ts";

interface Props {
  readonly reply: Reply;
  readonly source: string;
  /** Shows a place of `source`, if that is not the text of the editor. */
  readonly onReveal?: (range: TextRange) => void;
  readonly children?: ReactNode;
}

export function Explanation({ reply, source, onReveal, children }: Props): ReactNode {
  const cause = groupNotes(reply.diagnostics).find(isError);
  return (
    <Callout tone={toneOf(reply)} title={titleOf(reply)}>
      {cause &&
        [cause, ...cause.notes].map((diagnostic) => (
          <div key={diagnosticKey(diagnostic)}>
            <p>{asSentence(diagnostic.message)}</p>
            <Excerpt diagnostic={diagnostic} source={source} onReveal={onReveal} />
          </div>
        ))}
      {children}
    </Callout>
  );
}
