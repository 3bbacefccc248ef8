// The source, exactly as it was given, and the dump and function that the user chose in it.
import type { FunctionSummary, Inspection, SourceRequest } from "@phiddle/engine/protocol";
import { useMemo } from "react";
import { create } from "zustand";
import type { EngineWorker } from "../workers/EngineWorker.ts";
import { checker, createQuery, QUERY_LIMIT } from "../workers/query.ts";
import { loadDemanglerFor } from "./names.ts";

const TYPING_PAUSE_MILLISECONDS = 150;
/** An edit that changes the length by more is a paste or a cut, and no more keys are awaited. */
export const MAX_TYPED_CHARACTERS = 20;

interface DocumentState {
  readonly source: string;
  readonly dump?: number;
  readonly chosenFunction?: string;
}

/** A function, and the source that it was found in. */
export interface Target {
  readonly source: string;
  readonly dump?: number;
  readonly function: string;
}

export const useDocument = create<DocumentState>(() => ({ source: "" }));

const inspections = createQuery(checker, (workbench, request: SourceRequest) => workbench.inspect(request));

/** The latest inspection, which trails the source while the user types. */
export const useInspection = inspections.useAnswer;

useInspection.subscribe((answer) => void loadDemanglerFor(answer?.reply.functions?.map(({ name }) => name) ?? []));

let typingPause: ReturnType<typeof setTimeout> | undefined;

export function editSource(source: string): void {
  const isTyped = Math.abs(source.length - useDocument.getState().source.length) <= MAX_TYPED_CHARACTERS;
  useDocument.setState(isTyped ? { source } : { source, dump: undefined });
  clearTimeout(typingPause);
  if (isTyped) typingPause = setTimeout(inspectSource, TYPING_PAUSE_MILLISECONDS);
  else inspectSource();
}

const openingListeners: (() => void)[] = [];

/** Calls `listener` whenever the document is about to make way for another. */
export function beforeOpening(listener: () => void): void {
  openingListeners.push(listener);
}

export function prepareToOpen(): void {
  for (const listener of openingListeners) listener();
}

export function openSource(source: string, dump?: number): void {
  prepareToOpen();
  useDocument.setState({ source, dump, chosenFunction: undefined });
  inspectSource();
}

export function chooseDump(dump: number | undefined): void {
  useDocument.setState({ dump });
  inspectSource();
}

export function chooseFunction(name: string): void {
  useDocument.setState({ chosenFunction: name });
}

/** The chosen function while the source has it, and else the default one. */
export function selectFunction(
  { functions = [], defaultFunction }: Partial<Inspection>,
  chosen: string | undefined,
): FunctionSummary | undefined {
  return functions.find(({ name }) => name === chosen) ?? functions.find(({ name }) => name === defaultFunction);
}

/** Asks `worker` rather than wait for the checker, if that has not seen the latest edit. */
export async function findFunction(
  { source, dump, chosenFunction }: DocumentState,
  worker: EngineWorker,
): Promise<FunctionSummary | undefined> {
  const known = useInspection.getState();
  const isKnown = known?.request.source === source && known.request.dump === dump && known.reply.functions;
  const inspection = isKnown
    ? known.reply
    : await worker.call((workbench) => workbench.inspect({ source, dump }), QUERY_LIMIT);
  return selectFunction(inspection, chosenFunction);
}

export function useSelectedFunction(): FunctionSummary | undefined {
  const inspection = useInspection((answer) => answer?.reply);
  const chosen = useDocument((state) => state.chosenFunction);
  return useMemo(() => inspection && selectFunction(inspection, chosen), [inspection, chosen]);
}

export function useTarget(): Target | undefined {
  const source = useInspection((answer) => answer?.request.source);
  const dump = useInspection((answer) => answer?.request.dump);
  const name = useSelectedFunction()?.name;
  return useMemo(
    () => (source === undefined || name === undefined ? undefined : { source, dump, function: name }),
    [source, dump, name],
  );
}

function inspectSource(): void {
  const { source, dump } = useDocument.getState();
  inspections.ask({ source, dump });
}
