// What the engine finds in the shown text: its language, its faults and its functions.
import type { FunctionSummary, Inspection, SourceRequest } from "@phiddle/protocol";
import { useMemo } from "react";
import type { Caller } from "../workers/Job.ts";
import { checker, createQuery, QUERY_LIMIT } from "../workers/query.ts";
import {
  type Edits,
  type ProgramChoice,
  shownDump,
  shownEdits,
  shownProgram,
  shownText,
  useWorkspace,
} from "./workspace.ts";

/** A function, and the source that it was found in. */
export interface FunctionTarget {
  readonly source: string;
  readonly dump?: number;
  readonly function: string;
}

const inspections = createQuery(checker, (engine, request: SourceRequest) => engine.inspect(request));

/** The latest inspection, which trails the text while the user types. */
export const useInspection = inspections.useAnswer;

export function inspectShownText(): void {
  const workspace = useWorkspace.getState();
  inspections.ask({ source: shownText(workspace), dump: shownDump(workspace) });
}

function selectFunction(
  { functions = [], defaultFunction }: Partial<Inspection>,
  { function: wanted, isFixed }: Omit<ProgramChoice, "source">,
): FunctionSummary | undefined {
  const named = (name: string | undefined): FunctionSummary | undefined => functions.find((fn) => fn.name === name);
  return named(wanted) ?? (isFixed ? undefined : named(defaultFunction));
}

/** Asks `worker` rather than wait for the checker, if that has not seen the text. */
export async function findFunction(program: ProgramChoice, worker: Caller): Promise<FunctionSummary | undefined> {
  const { source, dump } = program;
  const known = useInspection.getState();
  const isKnown = known?.request.source === source && known.request.dump === dump && known.reply.functions;
  const inspection = isKnown
    ? known.reply
    : await worker.call((engine) => engine.inspect({ source, dump }), QUERY_LIMIT);
  return selectFunction(inspection, program);
}

export function useSelectedFunction(): FunctionSummary | undefined {
  const inspection = useInspection((answer) => answer?.reply);
  const wanted = useWorkspace((workspace) => shownProgram(workspace).function);
  const isFixed = useWorkspace((workspace) => shownProgram(workspace).isFixed);
  return useMemo(
    () => inspection && selectFunction(inspection, { function: wanted, isFixed }),
    [inspection, wanted, isFixed],
  );
}

export function useTarget(): FunctionTarget | undefined {
  const source = useInspection((answer) => answer?.request.source);
  const dump = useInspection((answer) => answer?.request.dump);
  const name = useSelectedFunction()?.name;
  return useMemo(
    () => (source === undefined || name === undefined ? undefined : { source, dump, function: name }),
    [source, dump, name],
  );
}

/** Whether a request is about the text as it now is. */
export function useIsOfShownText(request: SourceRequest | undefined): boolean {
  return useWorkspace((workspace) => request?.source === shownText(workspace) && request.dump === shownDump(workspace));
}

/** The edited inputs of the selected function. */
export function useEdits(): Edits | undefined {
  const selected = useSelectedFunction();
  return useWorkspace((workspace) => shownEdits(workspace, selected));
}
