// The control-flow graph of a function. It keeps what the user has folded, expanded and picked.
import { type Graph, GRAPH_OVERLAYS, type GraphOverlay } from "@phiddle/protocol";
import { type ReactNode, useMemo, useState } from "react";
import { revealSpan } from "../editor/reveal.ts";
import { setOverlay, toggleBreakpoint } from "../state/actions.ts";
import type { FunctionTarget } from "../state/inspection.ts";
import { selectValue } from "../state/session.ts";
import { useWorkspace } from "../state/workspace.ts";
import type { Actions, ViewActions } from "./actions.ts";
import { GraphCanvas, type PickedPlace } from "./GraphCanvas.tsx";
import { DEFAULT_FOLDING, type FoldState } from "./layout/scene.ts";
import { useScene } from "./layout/useScene.ts";
import { Breadcrumb } from "./navigate/Breadcrumb.tsx";
import { Find } from "./navigate/Find.tsx";
import { headersAround, type Place } from "./navigate/places.ts";
import { BlockFacts } from "./overlay/BlockFacts.tsx";
import { useAnalysis } from "./overlay/useAnalysis.ts";
import { NO_OVERLAY, type Overlay } from "./overlay/useOverlay.ts";
import "./graph.css";

interface Props {
  readonly graph: Graph | undefined;
  readonly overlay: Overlay;
  /** The function that it is the graph of, if the overlays may ask about it. */
  readonly target?: FunctionTarget;
  /** It is the graph of some other text than the source, so its lines lead nowhere. */
  readonly isDetached?: boolean;
}

const DETACHED: Partial<Actions> = { reveal() {}, selectLine() {}, toggleBreakpoint() {} };

export function GraphView({ graph, overlay, target, isDetached }: Props): ReactNode {
  const [foldings, setFoldings] = useState<ReadonlyMap<string | undefined, FoldState>>(new Map());
  const folding = foldings.get(graph?.function) ?? DEFAULT_FOLDING;
  const current = overlay.position?.block;
  const { layout, failure, isPending, mayRetry, retry } = useScene(graph, folding, current);
  const shownOverlay = layout?.graph === graph ? overlay : NO_OVERLAY;

  // A pick lasts until the run moves.
  const [pick, setPick] = useState<PickedPlace & { readonly during?: Overlay["position"]; readonly of?: Graph }>();
  const picked = pick?.of === graph && pick?.during === overlay.position ? pick : undefined;
  const entry = useMemo(() => graph?.blocks.find((block) => block.isReachable), [graph]);
  const analysis = useAnalysis(target, picked?.block ?? current ?? entry);

  const refold = (change: Partial<FoldState>): void =>
    setFoldings(new Map(foldings).set(graph?.function, { ...folding, ...change }));
  const actions: ViewActions = {
    reveal: (span) => revealSpan(span, "select"),
    selectLine: ({ id, span }) => {
      // The drawing of a source that has since changed has no ids to go by.
      const isCurrent = shownOverlay !== NO_OVERLAY;
      const isNew = isCurrent && id !== overlay.selectedLine;
      selectValue(isNew ? { function: layout!.graph.function, line: id } : undefined);
      revealSpan(span, "select");
    },
    pickBlock: (block) => setPick({ block, of: layout!.graph, during: overlay.position }),
    toggleBreakpoint: (block) => toggleBreakpoint({ function: layout!.graph.function, block }),
    setLoopFolded: (name, isFolded) => refold({ loops: new Map(folding.loops).set(name, isFolded) }),
    setBlockExpanded: (name, isExpanded) => refold({ blocks: new Map(folding.blocks).set(name, isExpanded) }),
    setOverview: (isOverview) => refold({ isOverview }),
    ...(isDetached && DETACHED),
  };

  /** Unfolds whatever hides the place, and brings it into view. */
  function goTo({ block, line }: Place): void {
    const node = layout?.nodes.find((each) => each.block === block);
    const isLineHidden = line && !node?.rows.some((row) => row.kind === "line" && row.lines[0] === line);
    const opened = headersAround(graph!, block.loop).map(({ name }) => [name, false] as const);
    refold({
      loops: node && node.state !== "folded" ? folding.loops : new Map([...folding.loops, ...opened]),
      blocks: isLineHidden ? new Map(folding.blocks).set(block.name, true) : folding.blocks,
    });
    setPick({ block, line, isSought: true, of: graph, during: overlay.position });
    if (!line && block.span) actions.reveal(block.span);
    if (line && line.id !== overlay.selectedLine) actions.selectLine(line);
  }

  return (
    <div className="graph" data-detached={isDetached} aria-busy={isPending}>
      {graph && (
        <div className="graph-bar">
          <Find graph={graph} onPick={goTo} />
          {!isDetached && <OverlayButtons />}
          {current && <Breadcrumb graph={graph} block={current} onPick={goTo} />}
        </div>
      )}
      {/* Without a graph the canvas is only hidden, so that the view keeps its place while the source is broken. */}
      <div className="graph-stage" hidden={!graph || !layout}>
        {layout && (
          <GraphCanvas
            layout={layout}
            overlay={shownOverlay}
            analysis={layout.graph === graph ? analysis : undefined}
            picked={layout.graph === graph && !isPending ? picked : undefined}
            actions={actions}
          />
        )}
      </div>
      {graph && layout && analysis && <BlockFacts graph={graph} analysis={analysis} onPick={goTo} />}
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

const OVERLAY_TITLES: Record<GraphOverlay, string> = { dominators: "Dominators", liveness: "Liveness" };

function OverlayButtons(): ReactNode {
  const chosen = useWorkspace(({ overlay }) => overlay);
  return GRAPH_OVERLAYS.map((kind) => (
    <button
      key={kind}
      className="quiet"
      aria-pressed={kind === chosen}
      onClick={() => setOverlay(kind === chosen ? undefined : kind)}
    >
      {OVERLAY_TITLES[kind]}
    </button>
  ));
}
