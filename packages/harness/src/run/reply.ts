// A run as the protocol reports it, and as the page shows it.
import {
  failedRun,
  type InputDescription,
  type InputsView,
  type JsonValue,
  type PageRun,
  type Printed,
  type RunEvent,
  type RunListener,
  type RunOptions,
  type RunReply,
  type RunSettings,
  type RunView,
} from "@phiddle/protocol";
import { failure, locate } from "@phiddle/source";
import { chooseEntryPoint } from "../entry-point.ts";
import { inferInputs } from "../infer/index.ts";
import { listValues, OMISSION_WARNING } from "../results/json.ts";
import { viewValues } from "../results/views.ts";
import { externalsOf, parametersOf, type Port } from "../values/ports.ts";
import { describeCounts } from "./counts.ts";
import { executeRequest } from "./execute.ts";
import { type Execution, replyFor, treeOf } from "./execution.ts";

/** What both forms of a reply say. */
function describeRun(source: string, execution: Execution): RunReply & Printed {
  const { entryPoint, engine, outcome, interpreted, crossCheck } = execution;
  const { stdout, stderr, exitCode } = outcome;
  const checked =
    interpreted !== undefined && interpreted.fault?.status !== "limit" && crossCheck?.verdict !== "unfinished";
  return {
    ...replyFor(source, execution, outcome.fault),
    function: entryPoint.fn.name,
    engine,
    checked,
    stdout,
    stderr,
    exitCode,
  };
}

function replyOf(source: string, execution: Execution): RunReply {
  const { entryPoint, inference, outcome } = execution;
  const reply = describeRun(source, execution);
  const { isPartial, ...values } = listValues(treeOf(execution, outcome));
  const omission = { severity: "warning", message: OMISSION_WARNING, origin: entryPoint.fn.origin } as const;
  return {
    ...reply,
    diagnostics: [...reply.diagnostics, ...locate(source, isPartial ? [omission] : [])],
    names: parametersOf(entryPoint.fn).map(({ name }) => name),
    inputs: inference.reasons.size > 0 ? inference.inputs : undefined,
    ...values,
  };
}

function viewOf(source: string, execution: Execution): RunView {
  const { entryPoint, inference, outcome, interpreted, milliseconds, usesSimd, crossCheck } = execution;
  return {
    ...describeRun(source, execution),
    inputs: inference.inputs,
    isInferred: inference.reasons.size > 0,
    inputWarnings: locate(source, inference.warnings),
    values: viewValues(treeOf(execution, outcome), inference.declaredShapes).values,
    milliseconds,
    usesSimd,
    crossCheck,
    counts:
      interpreted && crossCheck?.verdict !== "unfinished" ? describeCounts(entryPoint, interpreted.counts) : undefined,
  };
}

function answer<Answer>(
  request: RunOptions,
  settings: RunSettings,
  onEvent: RunListener<Answer> | undefined,
  present: (source: string, execution: Execution) => Answer,
  fail: (error: unknown) => Answer,
): Answer {
  const attempt = (execute: () => Execution): Answer => {
    try {
      return present(request.source, execute());
    } catch (error) {
      return fail(error);
    }
  };
  const passOn = (event: RunEvent<Execution>): void => {
    if (event.kind !== "checking") return onEvent?.(event);
    const { unchecked } = event;
    onEvent?.({ ...event, unchecked: unchecked && settings.showsUnchecked ? attempt(() => unchecked) : undefined });
  };
  return attempt(() => executeRequest(request, { ...settings, onEvent: onEvent && passOn }));
}

export function run(request: RunOptions, settings: RunSettings = {}, onEvent?: RunListener<RunReply>): RunReply {
  return answer(request, settings, onEvent, replyOf, (error) => failure(request.source, error));
}

export function viewRun(request: RunOptions, settings: RunSettings = {}, onEvent?: RunListener<RunView>): RunView {
  return answer(request, settings, onEvent, viewOf, (error) => failedRun(failure(request.source, error)));
}

export function viewInputs(request: PageRun): InputsView {
  try {
    const entryPoint = chooseEntryPoint(request);
    const { inputs, reasons } = inferInputs(entryPoint, request);
    const describe = ({ name, text }: Port, value: JsonValue): InputDescription => ({
      name,
      type: text,
      value,
      guess: reasons.get(name),
    });
    const args = parametersOf(entryPoint.signature).map((port, index) => describe(port, inputs.args[index]!));
    const globals = externalsOf(entryPoint.original ?? entryPoint).map((port) => [
      port.symbol,
      describe(port, inputs.globals[port.symbol]!),
    ]);
    return { status: "ok", diagnostics: [], args, globals: Object.fromEntries(globals) };
  } catch (error) {
    return { ...failure(request.source, error), args: [], globals: {} };
  }
}
