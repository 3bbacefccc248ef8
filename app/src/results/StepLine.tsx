// What the last step did to memory, in words. Its marks are the key to those in the tensors.
import type { Moment } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { accessOf, describeTouch, touchesOf } from "../tensors/touches.ts";
import { formatCount } from "../ui/text.ts";

export function StepLine({ moment: { step, tensors, touches, remark } }: { readonly moment: Moment }): ReactNode {
  const accesses = tensors
    .filter((value) => value.kind === "tensor")
    .flatMap((tensor) =>
      touchesOf(tensor.name, touches).map((touch) => ({ access: accessOf(touch), text: describeTouch(tensor, touch) })),
    );
  return (
    <p className="results-line">
      <span className="muted">{step === 0 ? "Before the first step" : `After step ${formatCount(step)}`}</span>
      {accesses.map(({ access, text }) => (
        <code key={text} data-access={access} title={text}>
          {text}
        </code>
      ))}
      {remark && <span title={remark}>{remark}</span>}
    </p>
  );
}
