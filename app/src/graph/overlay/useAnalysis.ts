// The engine's analysis of one block, for the overlay that is chosen.
import type { BlockAnalysis, Graph, GraphBlock, GraphOverlay } from "@phiddle/protocol";
import { useMemo } from "react";
import type { FunctionTarget } from "../../state/inspection.ts";
import { useWorkspace } from "../../state/workspace.ts";
import { isSameJson } from "../../workers/equal.ts";
import { checker, createQuery, useQuery } from "../../workers/query.ts";
import type { Marks } from "./marks.ts";

export interface Analysis {
  readonly kind: GraphOverlay;
  readonly block: GraphBlock;
  /** Absent until the engine has answered, and for a block that is unreachable. */
  readonly facts?: BlockAnalysis;
}

const analyses = createQuery(checker, (engine, { target, id }: { target: FunctionTarget; id: number }) =>
  engine.analyseBlock(target, id),
);

/** `target` is the function that the block is of. */
export function useAnalysis(target: FunctionTarget | undefined, block: GraphBlock | undefined): Analysis | undefined {
  const kind = useWorkspace(({ overlay }) => overlay);
  const request = useMemo(() => kind && target && block && { target, id: block.id }, [kind, target, block]);
  const answer = useQuery(analyses, request);
  return useMemo(() => {
    const facts = isSameJson(answer?.request, request) ? answer?.reply.analysis : undefined;
    return request && { kind: kind!, block: block!, facts };
  }, [kind, block, request, answer]);
}

/** The parts of the graph that each class goes on. */
export function marksOfAnalysis(graph: Graph, analysis: Analysis | undefined): Record<string, Marks> {
  const dominance = analysis?.kind === "dominators" ? analysis.facts : undefined;
  const liveness = analysis?.kind === "liveness" ? analysis.facts : undefined;
  const lines = liveness ? [...liveness.liveIn, ...liveness.liveOut].flatMap(({ line }) => line ?? []) : [];
  const live = new Set(lines);
  const homes = liveness && graph.blocks.filter((block) => block.lines.some(({ id }) => live.has(id)));
  return {
    "is-dominated": { blocks: dominance && [analysis!.block.id, ...dominance.dominated] },
    "is-frontier": { blocks: dominance?.frontier },
    "is-live": { lines, blocks: homes?.map(({ id }) => id) },
  };
}
