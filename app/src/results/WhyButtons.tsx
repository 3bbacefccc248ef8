// Buttons that lead from what went wrong to its cause: the faulting step, or the origin of a poison or undef value.
import { Mark, type Reply } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { move } from "../state/session.ts";
import type { RunValue } from "../tensors/arrange.ts";

export function FaultButtons({ fault }: { readonly fault: Reply }): ReactNode {
  if (fault.status !== "ub" && fault.status !== "trap") return null;
  const flaw = flawOfFault(fault);
  return (
    <div className="callout-actions">
      <button onClick={() => move({ kind: "end" })}>Go to the faulting step</button>
      {flaw && <OriginButton flaw={flaw} />}
    </div>
  );
}

export function FlawedValue({ values }: { readonly values: readonly RunValue[] }): ReactNode {
  const value = values.find(flawOfValue);
  if (!value) return null;
  const flaw = flawOfValue(value)!;
  return (
    <p className="results-line">
      <span>
        <code>{value.name}</code> holds {flaw}.
      </span>
      <OriginButton flaw={flaw} />
    </p>
  );
}

function OriginButton({ flaw }: { readonly flaw: Flaw }): ReactNode {
  return <button onClick={() => move({ kind: "origin" })}>Go to where the {flaw} was born</button>;
}

type Flaw = "poison" | "undef";

/** The word itself, and no name such as `%undef`. */
const FLAW = /(?<![\w%@.])(?:poison|undef)\b/;

function flawIn(text: string): Flaw | undefined {
  const word = FLAW.exec(text)?.[0];
  return word === "poison" || word === "undef" ? word : undefined;
}

function flawOfFault({ diagnostics }: Reply): Flaw | undefined {
  const cause = diagnostics.findIndex(({ severity }) => severity === "error");
  const messages = diagnostics.slice(cause).map(({ message }) => message);
  return flawIn(messages.join("\n"));
}

/** The undef of a buffer is only memory that nothing wrote. */
function flawOfValue(value: RunValue): Flaw | undefined {
  if (value.role === "input") return undefined;
  if (value.kind === "plain") return flawIn(value.text);
  return value.marks?.includes(Mark.poison) ? "poison" : undefined;
}
