// The control-flow graph of a function. It keeps what the user has folded and expanded.
import type { Graph, Span } from "@phiddle/engine/protocol";
import { useState, type ReactNode } from "react";
import type { Actions } from "./drawNodes.ts";
import { GraphCanvas } from "./GraphCanvas.tsx";
import { DEFAULT_FOLDING, type Folding } from "./scene.ts";
import { useLayout } from "./useLayout.ts";
import "./graph.css";

interface Props {
  readonly graph: Graph | undefined;
  readonly onReveal: (span: Span) => void;
}

export function GraphView({ graph, onReveal }: Props): ReactNode {
  const [foldings, setFoldings] = useState<ReadonlyMap<string | undefined, Folding>>(new Map());
  const folding = foldings.get(graph?.function) ?? DEFAULT_FOLDING;
  const { layout, failure, isPending } = useLayout(graph, folding);

  const refold = (change: Partial<Folding>): void =>
    setFoldings(new Map(foldings).set(graph?.function, { ...folding, ...change }));
  const actions: Actions = {
    reveal: onReveal,
    setLoopFolded: (name, isFolded) => refold({ loops: new Map(folding.loops).set(name, isFolded) }),
    setBlockExpanded: (name, isExpanded) => refold({ blocks: new Map(folding.blocks).set(name, isExpanded) }),
  };

  return (
    <div className="graph" aria-busy={isPending}>
      {/* Without a graph the canvas is only hidden, so that the view keeps its place while the source is broken. */}
      <div className="graph-stage" hidden={!graph || !layout}>
        {layout && <GraphCanvas layout={layout} actions={actions} />}
      </div>
      {!graph && <p className="placeholder">The graph of a function appears here.</p>}
      {graph && !layout && <p className="placeholder">{isPending ? "Laying out the graph…" : failure}</p>}
    </div>
  );
}
