// Why a comparison could not be made, or skipped inputs, with its place in whichever text is at fault.
import type { Diagnostic, Reply } from "@phiddle/engine/protocol";
import type { ReactNode } from "react";
import { create } from "zustand";
import type { TextRange } from "../document/positions.ts";
import { Callout } from "../problems/Callout.tsx";
import { Excerpt } from "../problems/Excerpt.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { isError } from "../problems/problems.ts";
import { titleOf, toneOf } from "../runs/outcome.ts";
import { asSentence } from "../ui/sentence.ts";
import type { Order } from "./plan.ts";

/** The place of the second text that the user asked to see. */
export const useSecondReveal = create<{ readonly range?: TextRange }>(() => ({}));

const revealInSecond = (range: TextRange): void => useSecondReveal.setState({ range });

export function Fault({ reply, order }: { readonly reply: Reply; readonly order: Order }): ReactNode {
  const cause = reply.diagnostics.find(isError);
  if (!cause?.inSecond) return <Explanation reply={reply} source={order.source} />;
  if (order.basis === "text") {
    return (
      <Explanation reply={reply} source={order.text!} onReveal={revealInSecond}>
        <p className="muted">This is in the second text.</p>
      </Explanation>
    );
  }
  // The second function's text was made by Phiddle, and is in no editor.
  return (
    <Callout tone={toneOf(reply)} title={titleOf(reply)}>
      <p>{asSentence(cause.message)}</p>
      <p className="muted">This is in the second function.</p>
    </Callout>
  );
}

export function Warning({ diagnostic, order }: { readonly diagnostic: Diagnostic; readonly order: Order }): ReactNode {
  const { message, inSecond } = diagnostic;
  return (
    <div>
      <p className="muted">{inSecond ? `In the second: ${message}` : asSentence(message)}</p>
      {!inSecond && <Excerpt diagnostic={diagnostic} source={order.source} />}
      {inSecond && order.basis === "text" && (
        <Excerpt diagnostic={diagnostic} source={order.text!} onReveal={revealInSecond} />
      )}
    </div>
  );
}
