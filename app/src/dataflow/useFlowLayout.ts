// Lays out a part of a def-use graph in the worker of the control-flow graph, to which each node is a block.
import { useEffect, useMemo, useState } from "react";
import { layOutInWorker } from "../graph/layout/elkWorker.ts";
import type { GraphLayout } from "../graph/layout/layout.ts";
import type { Scene } from "../graph/layout/scene.ts";
import { explainFailure } from "../workers/failures.ts";
import { type Card, cardOf } from "./cards.ts";
import type { FlowGraph } from "./FlowGraph.ts";

export interface FlowPart {
  readonly graph: FlowGraph;
  /** The view keeps its place for as long as this stays the same. */
  readonly title: string;
  readonly shown: ReadonlySet<number>;
}

export interface FlowLayout extends FlowPart {
  readonly cards: ReadonlyMap<number, Card>;
  /** Its blocks' ids are the nodes' indices. */
  readonly placed: GraphLayout;
}

interface Outcome {
  readonly part: FlowPart;
  readonly layout?: FlowLayout;
  readonly failure?: string;
}

function sceneOf({ graph, title, shown }: FlowPart, cards: ReadonlyMap<number, Card>): Scene {
  const nodes = Array.from(cards, ([id, { width, height }]) => {
    const block = { id, name: graph.nodes[id]!.key, lines: [], isReachable: true };
    return { block, state: "whole" as const, title: block.name, rows: [], width, height };
  });
  const edges = [...cards.keys()].flatMap((to) =>
    graph
      .neighbours(to, "operands")
      .filter((from) => shown.has(from))
      .map((from) => ({ from, to, kind: "jump" as const, label: "", isBack: from >= to, indices: [] })),
  );
  const blocks = nodes.map(({ block }) => block);
  return {
    graph: { function: title, blocks, edges, phiEdges: [], loops: [] },
    nodes,
    edges,
    loops: [],
    shownBy: new Map(),
  };
}

async function layOut(part: FlowPart, signal: AbortSignal): Promise<Outcome> {
  const order = [...part.shown].toSorted((a, b) => a - b);
  const cards = new Map(order.map((node) => [node, cardOf(part.graph.nodes[node]!)]));
  try {
    return { part, layout: { ...part, cards, placed: await layOutInWorker(sceneOf(part, cards), signal) } };
  } catch (error) {
    return { part, failure: `The data flow could not be laid out: ${explainFailure(error).diagnostics[0]!.message}.` };
  }
}

/** The last layout stays until the next is ready. */
export function useFlowLayout({ graph, title, shown }: FlowPart): Partial<Outcome> & { readonly isPending: boolean } {
  const members = [...shown].toSorted((a, b) => a - b).join();
  const part = useMemo(
    () => ({ graph, title, shown: new Set(members.split(",").map(Number)) }),
    [graph, title, members],
  );
  const [outcome, setOutcome] = useState<Outcome>();
  const isPending = part !== outcome?.part;
  useEffect(() => {
    if (!isPending) return undefined;
    const wanted = new AbortController();
    void layOut(part, wanted.signal).then((result) => wanted.signal.aborted || setOutcome(result));
    return () => wanted.abort();
  }, [part, isPending]);
  return { ...outcome, isPending };
}
