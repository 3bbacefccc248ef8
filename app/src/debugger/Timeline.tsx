// A slider over the whole run, or over as much of it as is known.
import type { Moment } from "@phiddle/protocol";
import { type ReactNode, useState } from "react";
import { titleOf } from "../runs/outcome.ts";
import { goToStep, move, useSession } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { describePosition } from "./status.ts";

export function Timeline(): ReactNode {
  const { moment, isMoving } = useSession();
  // The thumb stays under the pointer while the engine catches up.
  const [wanted, setWanted] = useState<number>();
  if (wanted !== undefined && !isMoving) setWanted(undefined);
  if (!moment) return null;
  const position = describePosition(moment);

  function scrub(step: number): void {
    goToStep(step);
    setWanted(step);
  }

  return (
    <div className="timeline">
      <button className="quiet" aria-label="Go to the start" title="Go to the start" onClick={() => scrub(0)}>
        <Icon name="start" />
      </button>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={position}
        min={0}
        max={moment.total}
        value={wanted ?? moment.step}
        onChange={(event) => scrub(event.target.valueAsNumber)}
      />
      {!moment.ending && <span className="timeline-tail" title="The run goes on past here" />}
      <EndButton ending={moment.ending} />
      <span className="timeline-position">{position}</span>
    </div>
  );
}

/** A run ends at its fault, so the end of the timeline is where that is marked. */
function EndButton({ ending }: Pick<Moment, "ending">): ReactNode {
  const fault = ending && ending.status !== "ok" ? titleOf(ending) : undefined;
  return (
    <button
      className="quiet"
      aria-label="Go to the end"
      title={fault ? `Go to the end: ${fault}` : "Go to the end"}
      onClick={() => move({ kind: "end" })}
    >
      <Icon name={fault ? "error" : "end"} />
    </button>
  );
}
