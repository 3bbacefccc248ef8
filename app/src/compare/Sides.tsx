// The two functions next to each other, each under its name and its way into the debugger.
import type { SideView } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { functionLabel } from "../document/names.ts";
import { Icon } from "../ui/Icon.tsx";
import { debugSide, ORDINALS } from "./visit.ts";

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
