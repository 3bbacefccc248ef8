// What the panel asks of the engine: the def-use graph, a lane's trace, and the values to put on the edges.
import type { FlowNode, LaneChoice, PageRun, TracedNode, ValueView } from "@phiddle/protocol";
import { useMemo } from "react";
import type { FunctionTarget } from "../state/inspection.ts";
import { isBusy, useChangeSinceRun, useRuns } from "../state/run.ts";
import { useChosenFrame, useMoment } from "../state/session.ts";
import { isSameJson } from "../workers/equal.ts";
import { analyst, checker, createQuery, useQuery } from "../workers/query.ts";

export const flows = createQuery(checker, (engine, target: FunctionTarget) => engine.dataflow(target));

const traces = createQuery(analyst, (engine, { target, lane }: { target: FunctionTarget; lane: LaneChoice }) =>
  engine.traceLane(target, lane),
);

/** Goes to the end of a run only if the debugger's first look reaches it, so that a long one is not repeated. */
const endings = createQuery(analyst, async (engine, run: PageRun) => {
  const start = await engine.debug({ ...run, step: 0 }, { kind: "stay" });
  return start.ending ? engine.debug({ ...run, step: start.total }, { kind: "stay" }) : start;
});

/** By node, nearest first. */
export function useTrace(
  target: FunctionTarget,
  lane: LaneChoice | undefined,
): ReadonlyMap<number, TracedNode> | undefined {
  const request = useMemo(() => lane && { target, lane }, [target, lane]);
  const answer = useQuery(traces, request);
  const trace = isSameJson(answer?.request, request) ? answer?.reply.trace : undefined;
  return useMemo(() => (trace?.length ? new Map(trace.map((traced) => [traced.node, traced])) : undefined), [trace]);
}

/** Those of the debugger's frame, or else those with which the last run of this function ended. */
export function useValues(name: string): (node: FlowNode) => ValueView | undefined {
  const moment = useMoment();
  const frame = useChosenFrame();
  const lastRun = useRuns((runs) => (isBusy(runs) ? undefined : runs.result?.request));
  const run = useChangeSinceRun() || moment ? undefined : lastRun;
  const answer = useQuery(endings, run);
  const end = run && isSameJson(answer?.request, run) && answer!.reply.ending ? answer!.reply : undefined;
  const values = (frame ?? end?.frames?.at(-1))?.function === name ? (moment ?? end)?.values : undefined;
  return useMemo(() => {
    const byPlace = new Map(values?.map((value) => [`${value.line} ${value.name}`, value]));
    return (node) => byPlace.get(`${node.line} ${node.name}`);
  }, [values]);
}
