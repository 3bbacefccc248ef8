// Keeps the graph of the selected function, or of the debugger's chosen frame, up to date.
import type { Graph } from "@phiddle/protocol";
import { type ReactNode, useState } from "react";
import { DataflowOffer } from "../dataflow/DataflowOffer.tsx";
import { useShownGraph } from "../debugger/shownGraph.ts";
import { NoFunction } from "../document/NoFunction.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { useIsOfShownText, useTarget } from "../state/inspection.ts";
import { Staleness } from "../ui/Staleness.tsx";
import { GraphView } from "./GraphView.tsx";
import { useOverlay } from "./overlay/useOverlay.ts";

export function GraphPanel(): ReactNode {
  const target = useTarget();
  const answer = useShownGraph();
  const current = answer?.reply.graph;
  // While an edit is half done, the last good graph stays, and the view keeps its place.
  const [lastGood, setLastGood] = useState<Graph>();
  if (current && current !== lastGood) setLastGood(current);
  const isOfSource = useIsOfShownText(answer?.request);
  const overlay = useOverlay(isOfSource ? current : undefined);

  if (!target) return <NoFunction />;
  if (answer && !current && lastGood?.function !== answer.request.function) {
    return <Explanation reply={answer.reply} source={answer.request.source} />;
  }
  const isStale = answer !== undefined && !current;
  return (
    <Staleness
      isStale={isStale}
      reason={isStale ? "The function has an error. This is its last good graph." : undefined}
    >
      <GraphView graph={lastGood} overlay={overlay} target={current === lastGood ? answer?.request : undefined} />
      {current?.blocks.length === 1 && <DataflowOffer />}
    </Staleness>
  );
}
