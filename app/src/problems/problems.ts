// The errors and warnings of the source and of its last run.
import type { Diagnostic } from "@phiddle/protocol";
import { useMemo } from "react";
import { useInspection } from "../state/inspection.ts";
import { useChangeSinceRun, useRuns } from "../state/run.ts";

export interface Problem extends Diagnostic {
  readonly notes: Diagnostic[];
}

/** Gives each note to the error or warning that it follows. */
export function groupNotes(diagnostics: readonly Diagnostic[]): Problem[] {
  const problems: Problem[] = [];
  for (const diagnostic of diagnostics) {
    const explained = diagnostic.severity === "note" ? problems.at(-1) : undefined;
    if (explained) explained.notes.push(diagnostic);
    else problems.push({ ...diagnostic, notes: [] });
  }
  return problems;
}

/** The errors of the last run and its warnings about the inputs, while it is current. */
export function useRunProblems(): readonly Problem[] {
  const isCurrent = useChangeSinceRun() === undefined;
  const view = useRuns(({ result }) => (isCurrent ? result?.view : undefined));
  return useMemo(
    () => [...groupNotes(view?.diagnostics ?? []).filter(isError), ...groupNotes(view?.inputWarnings ?? [])],
    [view],
  );
}

/** Errors come first. A run repeats the errors that kept it from starting, and these are listed once. */
export function useProblems(): readonly Problem[] {
  const diagnostics = useInspection((answer) => answer?.reply.diagnostics);
  const ofRun = useRunProblems();
  return useMemo(() => {
    const all = [...ofRun, ...groupNotes(diagnostics ?? [])];
    const distinct = new Map(all.map((problem) => [diagnosticKey(problem), problem]));
    return [...distinct.values()].toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  }, [diagnostics, ofRun]);
}

export const isError = ({ severity }: Diagnostic): boolean => severity === "error";

export const diagnosticKey = ({ line, column, message }: Diagnostic): string => `${line}:${column}:${message}`;
