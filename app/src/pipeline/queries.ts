// What is asked of the optimiser. It has a worker to itself, so that a large function holds up nothing else.
import type { FunctionRequest, PipelineView, StageRequest } from "@phiddle/protocol";
import { useMemo } from "react";
import { shallow } from "zustand/shallow";
import { useIsOfShownText, useTarget } from "../state/inspection.ts";
import { useWorkspace } from "../state/workspace.ts";
import { EngineWorker } from "../workers/EngineWorker.ts";
import { createQuery, type QueryAnswer, useQuery } from "../workers/query.ts";

const optimizer = new EngineWorker();

const pipelines = createQuery(optimizer, (engine, request: FunctionRequest) => engine.pipeline(request));
export const stageTexts = createQuery(optimizer, (engine, request: StageRequest) => engine.stage(request));
export const stageGraphs = createQuery(optimizer, (engine, request: FunctionRequest) => engine.graph(request));
export const watListings = createQuery(optimizer, (engine, request: FunctionRequest) => engine.wat(request));

/** The selected function, with the settings that decide how it is compiled. */
export function useCompileRequest(): FunctionRequest | undefined {
  const target = useTarget();
  const reassociate = useWorkspace((workspace) => workspace.reassociate);
  return useMemo(() => target && { ...target, reassociate }, [target, reassociate]);
}

export function usePipeline(): QueryAnswer<FunctionRequest, PipelineView> | undefined {
  return useQuery(pipelines, useCompileRequest());
}

/** Whether what was asked is what the editor and the settings now hold. */
export function useIsCurrent(request: FunctionRequest | undefined): boolean {
  const isOfSource = useIsOfShownText(request);
  return shallow(request, useCompileRequest()) && isOfSource;
}
