// The control-flow graph of a function. It keeps what the user has folded and expanded.
import type { Graph } from "@phiddle/protocol";
import { type ReactNode, useState } from "react";
import { revealSpan } from "../editor/reveal.ts";
import { toggleBreakpoint } from "../state/actions.ts";
import { selectValue } from "../state/session.ts";
import type { Actions } from "./actions.ts";
import { GraphCanvas } from "./GraphCanvas.tsx";
import { DEFAULT_FOLDING, type FoldState } from "./layout/scene.ts";
import { useLayout } from "./layout/useLayout.ts";
import { NO_OVERLAY, type Overlay } from "./overlay/useOverlay.ts";
import "./graph.css";

interface Props {
  readonly graph: Graph | undefined;
  readonly overlay: Overlay;
  /** It is the graph of some other text than the source, so its lines lead nowhere. */
  readonly isDetached?: boolean;
}

const DETACHED: Partial<Actions> = { reveal() {}, selectLine() {}, toggleBreakpoint() {} };

export function GraphView({ graph, overlay, isDetached }: Props): ReactNode {
  const [foldings, setFoldings] = useState<ReadonlyMap<string | undefined, FoldState>>(new Map());
  const folding = foldings.get(graph?.function) ?? DEFAULT_FOLDING;
  const { layout, failure, isPending, mayRetry, retry } = useLayout(graph, folding);
  const shownOverlay = layout?.graph === graph ? overlay : NO_OVERLAY;

  const refold = (change: Partial<FoldState>): void =>
    setFoldings(new Map(foldings).set(graph?.function, { ...folding, ...change }));
  const actions: Actions = {
    reveal: (span) => revealSpan(span, "select"),
    selectLine: ({ id, span }) => {
      // The drawing of a source that has since changed has no ids to go by.
      const isCurrent = shownOverlay !== NO_OVERLAY;
      const isNew = isCurrent && id !== overlay.selectedLine;
      selectValue(isNew ? { function: layout!.graph.function, line: id } : undefined);
      revealSpan(span, "select");
    },
    toggleBreakpoint: (block) => toggleBreakpoint({ function: layout!.graph.function, block }),
    setLoopFolded: (name, isFolded) => refold({ loops: new Map(folding.loops).set(name, isFolded) }),
    setBlockExpanded: (name, isExpanded) => refold({ blocks: new Map(folding.blocks).set(name, isExpanded) }),
    ...(isDetached && DETACHED),
  };

  return (
    <div className="graph" data-detached={isDetached} aria-busy={isPending}>
      {/* Without a graph the canvas is only hidden, so that the view keeps its place while the source is broken. */}
      <div className="graph-stage" hidden={!graph || !layout}>
        {layout && <GraphCanvas layout={layout} overlay={shownOverlay} actions={actions} />}
      </div>
      {!graph && <p className="placeholder">The graph of a function appears here.</p>}
      {graph && !layout && (
        <p className="placeholder">
          {isPending ? "Laying out the graph…" : failure}{" "}
          {mayRetry && !isPending && <button onClick={retry}>Try again</button>}
        </p>
      )}
    </div>
  );
}
