// Keeps the def-use graph of the selected function, or of the debugger's chosen frame, up to date.
import { type ReactNode, useMemo, useState } from "react";
import { useShownTarget } from "../debugger/shownGraph.ts";
import { NoFunction } from "../document/NoFunction.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { useIsOfShownText } from "../state/inspection.ts";
import { Staleness } from "../ui/Staleness.tsx";
import { useQuery } from "../workers/query.ts";
import { FlowGraph } from "./FlowGraph.ts";
import { FlowView } from "./FlowView.tsx";
import { flows } from "./queries.ts";
import "./dataflow.css";

export function DataflowPanel(): ReactNode {
  const target = useShownTarget();
  const answer = useQuery(flows, target);
  // While an edit is half done, the last good graph stays.
  const [good, setGood] = useState<typeof answer>();
  if (answer?.reply.flow && answer !== good) setGood(answer);
  const graph = useMemo(() => good && new FlowGraph(good.reply.flow!), [good]);
  const isCurrent = useIsOfShownText(good?.request);

  if (!target) return <NoFunction />;
  const isBroken = answer !== undefined && !answer.reply.flow;
  if (isBroken && graph?.function !== answer.request.function) {
    return <Explanation reply={answer.reply} source={answer.request.source} />;
  }
  if (!graph) return <p className="placeholder">The data flow of a function appears here.</p>;
  if (graph.blocks.size === 0) return <p className="placeholder">This function computes no values.</p>;
  return (
    <Staleness
      isStale={isBroken}
      reason={isBroken ? "The function has an error. This is its last good data flow." : undefined}
    >
      <FlowView graph={graph} target={good!.request} isCurrent={isCurrent} />
    </Staleness>
  );
}
