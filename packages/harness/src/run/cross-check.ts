// Checks a WebAssembly run against the interpreter's. The interpreter is the reference: its faults count, its result
// stands where the two differ, and WebAssembly must refine it, as the second function of a comparison must refine the
// first.
import { interpret, type InterpreterOutcome } from "@phiddle/interpreter";
import { Fault } from "@phiddle/ir";
import type { CrossCheck, RunOptions } from "@phiddle/protocol";
import type { Outcome } from "@phiddle/runtime";
import { describeMismatches } from "../refinement/mismatches.ts";
import { type Observation, observe } from "../refinement/observe.ts";
import { refines } from "../refinement/refines.ts";
import { type Variant, Variants } from "../refinement/variants.ts";
import { resultsOf } from "../values/ports.ts";
import { type Execution, treeOf } from "./execution.ts";

const ENGINES: [string, string] = ["the interpreter", "WebAssembly"];

class RerunTimeout extends Error {}

function observationOf(execution: Execution, outcome: Outcome): Observation {
  return observe(treeOf(execution, outcome), { results: resultsOf(execution.entryPoint.signature, outcome.returned) });
}

function endingOf({ fault, exitCode }: Outcome): string {
  if (fault) return `stops (${fault.message})`;
  return exitCode === undefined ? "returns" : `exits with ${exitCode}`;
}

function compareRuns(
  compiled: Execution,
  reference: InterpreterOutcome,
  request: RunOptions,
  deadline: number,
): CrossCheck {
  const [wanted, got] = [endingOf(reference), endingOf(compiled.outcome)];
  if (wanted !== got)
    return { verdict: "differ", text: `the run ${wanted} in ${ENGINES[0]}, but ${got} in ${ENGINES[1]}` };
  const rerun = ({ program, gap, frozen }: Variant): Observation | undefined => {
    const outcome = interpret(
      program,
      { ...compiled.encoded, frozen, gaps: { beforeBuffers: gap, afterBuffers: gap } },
      { deadline },
    );
    if (outcome.fault?.status === "limit") throw new RerunTimeout();
    return endingOf(outcome) === wanted ? observationOf(compiled, outcome) : undefined;
  };
  const variants = (): Variants =>
    new Variants(compiled.entryPoint.program, { reassociate: request.reassociate, movesMemory: true });
  const observation = observationOf(compiled, reference);
  try {
    const { mismatches, unexplained } = refines(
      { observation, variants, rerun },
      observationOf(compiled, compiled.outcome),
    );
    if (mismatches.length === 0) return { verdict: "agree" };
    const { text } = describeMismatches(unexplained.length > 0 ? unexplained : mismatches, ENGINES);
    return { verdict: unexplained.length > 0 ? "differ" : "allowed", text };
  } catch (error) {
    if (error instanceof Fault) return { verdict: "differ", text: `in ${ENGINES[1]}, ${error.message}` };
    if (!(error instanceof RerunTimeout)) throw error;
    return {
      verdict: "unfinished",
      text: "the engines' results differ, and there was no time to see whether the source allows that",
    };
  }
}

const hasMarks = ({ returned, buffers }: Outcome): boolean =>
  [returned, ...buffers].some((part) => part?.poison ?? part?.undef);

/** Chooses which engine's run the user gets, and attaches the verdict of the check. */
export function crossCheck(
  compiled: Execution,
  checking: Execution & { interpreted: InterpreterOutcome },
  request: RunOptions,
  deadline: number,
): Execution {
  const { interpreted } = checking;
  const [{ fault }, stop] = [interpreted, compiled.outcome.fault];
  const { readBuffers } = interpreted;
  const asCompiled = { ...compiled, interpreted, outcome: { ...compiled.outcome, readBuffers } };
  // A fault of WebAssembly's with no line is less use than the interpreter's limit, which has one.
  if (fault?.status === "limit" && (!stop || stop.origin)) {
    return { ...asCompiled, crossCheck: { verdict: "unfinished", text: `in ${ENGINES[0]}, ${fault.message}` } };
  }
  if (fault || stop?.status === "limit" || stop?.status === "unsupported") return checking;
  const check = compareRuns(compiled, interpreted, request, deadline);
  if (check.verdict === "differ") return { ...checking, crossCheck: check };
  return { ...asCompiled, crossCheck: check, ...(hasMarks(interpreted) && { outcome: interpreted }) };
}
