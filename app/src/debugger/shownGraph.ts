// The graph of the debugger's chosen frame, or else of the selected function. The editor and the graph's panel share it.
import type { Commands, Graph } from "@phiddle/protocol";
import { useMemo } from "react";
import { type FunctionTarget, useIsOfShownText, useTarget } from "../state/inspection.ts";
import { useChosenFrame } from "../state/session.ts";
import { checker, createQuery, type QueryAnswer, useQuery } from "../workers/query.ts";

const graphs = createQuery(checker, (engine, target: FunctionTarget) => engine.graph(target));

export function useShownTarget(): FunctionTarget | undefined {
  const selected = useTarget();
  const name = useChosenFrame()?.function;
  return useMemo(() => selected && { ...selected, function: name ?? selected.function }, [selected, name]);
}

/** The answer may be for an earlier source or function. */
export function useShownGraph(): QueryAnswer<FunctionTarget, ReturnType<Commands["graph"]>> | undefined {
  return useQuery(graphs, useShownTarget());
}

/** The graph, once it is that of the text in the editor. */
export function useCurrentGraph(): Graph | undefined {
  const answer = useShownGraph();
  return useIsOfShownText(answer?.request) ? answer?.reply.graph : undefined;
}
