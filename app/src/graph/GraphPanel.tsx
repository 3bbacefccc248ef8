// Keeps the graph of the selected function up to date.
import type { Graph, Span } from "@phiddle/engine/protocol";
import { type ReactNode, useState } from "react";
import { NoFunction } from "../document/NoFunction.tsx";
import { type Target, useTarget } from "../document/store.ts";
import { revealSpan } from "../editor/store.ts";
import { Explanation } from "../problems/Explanation.tsx";
import { Staleness } from "../ui/Staleness.tsx";
import { checker, createQuery, useQuery } from "../workers/query.ts";
import { GraphView } from "./GraphView.tsx";

const graphs = createQuery(checker, (workbench, target: Target) => workbench.graph(target));

export function GraphPanel(): ReactNode {
  const target = useTarget();
  const answer = useQuery(graphs, target);
  const current = answer?.reply.graph;
  // While an edit is half done, the last good graph stays, and the view keeps its place.
  const [lastGood, setLastGood] = useState<Graph>();
  if (current && current !== lastGood) setLastGood(current);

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
      <GraphView graph={lastGood} onReveal={selectInEditor} />
    </Staleness>
  );
}

function selectInEditor(span: Span): void {
  revealSpan(span, "select");
}
