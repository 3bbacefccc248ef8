// The two functions next to each other, each with a button that opens it in the debugger, on the counterexample. That
// is a visit, so the user's own function and inputs stay as they are.
import type { Move, SideView, TextName } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { functionLabel } from "../../document/names.ts";
import { openVisit } from "../../state/documents.ts";
import { move } from "../../state/session.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { Icon } from "../../ui/Icon.tsx";

interface Props {
  readonly sides: readonly [SideView, SideView];
  readonly children: (side: SideView, index: number) => ReactNode;
}

export function Sides({ sides, children }: Props): ReactNode {
  return (
    <div className="sides">
      {sides.map((side, index) => (
        <fieldset key={ORDINALS[index]} className="side" aria-label={`The ${ORDINALS[index]} function`}>
          <div className="panel-bar">
            <h3 className="caption">{ORDINALS[index]}</h3>
            <code className="muted">{functionLabel(side.request.function ?? "")}</code>
            <button onClick={() => debugSide(side, index)}>
              <Icon name="into" />
              Debug the {ORDINALS[index]}
            </button>
          </div>
          {children(side, index)}
        </fieldset>
      ))}
    </div>
  );
}

const ORDINALS = ["first", "second"] as const;

/** A side that is in one of the user's texts is edited there. Any other was made by Phiddle. */
function textNameOf({ request }: SideView, index: number): TextName {
  const { source, comparison } = useWorkspace.getState();
  if (index === 1 && comparison.basis === "text" && request.source === comparison.text) return "second";
  return request.source === source ? "source" : "visit";
}

/** Without `destination`, the debugger stands at the start. */
export function debugSide(side: SideView, index: number, destination?: Move): void {
  const { source, dump, function: name } = side.request;
  const textName = textNameOf(side, index);
  const text = textName === "visit" ? source : undefined;
  const visit = { kind: ORDINALS[index]!, in: textName, text, dump, function: name!, inputs: side.run?.inputs };
  openVisit(visit, destination ? "Results" : "Values");
  if (destination) move(destination);
}
