// Chooses what to draw of a graph, and gives its layout. In the overview, opening a block needs no new one.
import type { Graph, GraphBlock } from "@phiddle/protocol";
import { useMemo } from "react";
import { headersAround } from "../navigate/places.ts";
import { inColumns } from "./columns.ts";
import { openInPlace, overviewOf } from "./overview.ts";
import { buildScene, DEFAULT_FOLDING, type FoldState, LARGE_GRAPH } from "./scene.ts";
import { type LayoutState, useLayout } from "./useLayout.ts";

/** A function with more blocks than this starts as an overview. */
const FEW_BLOCKS = 20;

export function useScene(graph: Graph | undefined, folding: FoldState, current: GraphBlock | undefined): LayoutState {
  const blockCount = graph?.blocks.length ?? 0;
  const isOverview = folding.isOverview ?? blockCount > FEW_BLOCKS;
  const { loops } = folding;
  const blocks = isOverview ? DEFAULT_FOLDING.blocks : folding.blocks;
  // Where loops start folded, those that the run is in open, unless the user has chosen for them.
  const entered = graph && blockCount > LARGE_GRAPH ? headersAround(graph, current?.loop) : [];
  const innermost = entered.findLast(({ name }) => !loops.has(name))?.id;
  const scene = useMemo(() => {
    if (!graph) return undefined;
    const opened = headersAround(graph, innermost).map(({ name }) => [name, false] as const);
    const full = buildScene(graph, { blocks, loops: new Map([...opened, ...loops]) });
    return isOverview ? overviewOf(full) : full;
  }, [graph, blocks, loops, innermost, isOverview]);

  const state = useLayout(scene);
  const placed = state.layout;
  const closed = useMemo(() => (placed?.isOverview ? inColumns(placed) : placed), [placed]);
  const id = closed?.graph === graph ? current?.id : undefined;
  const layout = useMemo(() => closed && openInPlace(closed, folding.blocks, id), [closed, folding.blocks, id]);
  return { ...state, layout };
}
