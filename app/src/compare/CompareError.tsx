// Why a comparison could not be made, or skipped inputs, with its place in whichever text is at fault.
import type { Diagnostic, Reply } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { create } from "zustand";
import type { TextRange } from "../document/positions.ts";
import { Callout } from "../problems/Callout.tsx";
import { Excerpt } from "../problems/Excerpt.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { isError } from "../problems/problems.ts";
import { titleOf, toneOf } from "../runs/outcome.ts";
import { asSentence } from "../ui/text.ts";
import type { CompareSetup } from "./plan.ts";
import { useVerdicts } from "./scheduler.ts";

/** The place of the second text that the user asked to see. */
export const useSecondReveal = create<{ readonly range?: TextRange }>(() => ({}));

const revealInSecond = (range: TextRange): void => useSecondReveal.setState({ range });

/** Maps a diagnostic in a function that was rebuilt from CHECK lines to the line of the source that it came from. */
function inSource(diagnostic: Diagnostic): Diagnostic {
  const { setup, plan } = useVerdicts.getState();
  const { severity, message, line, inSecond } = diagnostic;
  const text = inSecond && plan?.basis === "checks" ? setup!.source.split(/\r\n?|\n/)[line - 1] : undefined;
  if (!text?.trim() || diagnostic.endLine === undefined) return diagnostic;
  return { severity, message, line, column: text.search(/\S/) + 1, endLine: line, endColumn: text.length + 1 };
}

export function CompareError({ reply, setup }: { readonly reply: Reply; readonly setup: CompareSetup }): ReactNode {
  const diagnostics = reply.diagnostics.map(inSource);
  const cause = diagnostics.find(isError);
  if (!cause?.inSecond) return <Explanation reply={{ ...reply, diagnostics }} source={setup.source} />;
  if (setup.basis === "text") {
    return (
      <Explanation reply={reply} source={setup.text!} onReveal={revealInSecond}>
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

export function CompareWarning({
  diagnostic: given,
  setup,
}: {
  readonly diagnostic: Diagnostic;
  readonly setup: CompareSetup;
}): ReactNode {
  const diagnostic = inSource(given);
  const { message, inSecond } = diagnostic;
  return (
    <div>
      <p className="muted">{inSecond ? `In the second: ${message}` : asSentence(message)}</p>
      {!inSecond && <Excerpt diagnostic={diagnostic} source={setup.source} />}
      {inSecond && setup.basis === "text" && (
        <Excerpt diagnostic={diagnostic} source={setup.text!} onReveal={revealInSecond} />
      )}
    </div>
  );
}
