// Where a paused run stands: the calls in progress, and within the chosen one its loops and its block.
import type { Graph, GraphBlock } from "@phiddle/protocol";
import { range } from "d3";
import { Fragment, type ReactNode } from "react";
import { chooseFrame, useMoment } from "../../state/session.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { useIsNarrow } from "../../ui/browser/screen.ts";
import { plural } from "../../ui/text.ts";
import { shownName } from "../layout/scene.ts";
import { headersAround, type Place } from "./places.ts";

/** So many calls are named on each side of the chosen one. */
const NEAR_CALLS = 2;

interface Props {
  readonly graph: Graph;
  readonly block: GraphBlock;
  readonly onPick: (place: Place) => void;
}

export function Breadcrumb({ graph, block, onPick }: Props): ReactNode {
  const isNarrow = useIsNarrow();
  const frames = useMoment()?.frames ?? [];
  const chosen = useWorkspace(({ frame }) => frame) ?? frames.length - 1;
  const [first, end] = [Math.max(0, chosen - NEAR_CALLS), Math.min(frames.length, chosen + NEAR_CALLS + 1)];
  const within = (
    <>
      {headersAround(graph, block.loop).map((header) => (
        <Crumb
          key={header.id}
          text={`${isNarrow ? "" : "loop "}${shownName(header)}`}
          onClick={() => onPick({ block: header })}
        />
      ))}
      <Crumb text={shownName(block)} isCurrent onClick={() => onPick({ block })} />
    </>
  );
  return (
    <nav className="graph-breadcrumb" aria-label="Calls and loops">
      {first > 0 && <Crumb text={plural(first, "call")} onClick={() => chooseFrame(first - 1)} />}
      {range(first, end).map((index) => (
        <Fragment key={index}>
          <Crumb text={`@${frames[index]!.function}`} onClick={() => chooseFrame(index)} />
          {index === chosen && within}
        </Fragment>
      ))}
      {end < frames.length && <Crumb text={plural(frames.length - end, "call")} onClick={() => chooseFrame(end)} />}
    </nav>
  );
}

function Crumb({ text, isCurrent, onClick }: { text: string; isCurrent?: boolean; onClick: () => void }): ReactNode {
  return (
    <button className="quiet" title={text} aria-current={isCurrent && "location"} onClick={onClick}>
      {text}
    </button>
  );
}
