// The ways from what went wrong to the step at which it did.
import type { Reply } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { move } from "../state/session.ts";
import type { RunValue } from "../tensors/arrange.ts";
import { type Flaw, flawOfFault, flawOfValue } from "./flaws.ts";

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
  return <button onClick={() => move({ kind: "birth" })}>Go to where the {flaw} was born</button>;
}
