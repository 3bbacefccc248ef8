// A run as the protocol reports it, and as the page shows it.
import { DEFAULT_ENGINE, executeRequest, replyFor } from "../execution.ts";
import { describeCounts } from "../graph/counts.ts";
import { inferInputs } from "../infer/index.ts";
import type { InputDescription, InputsView, JsonValue, RunOptions, RunReply, RunView } from "../protocol/index.ts";
import { failure, locate } from "../report.ts";
import { chooseSubject } from "../subject.ts";
import { decodeOutcome, OMISSION_WARNING } from "../values/decode.ts";
import { externalsOf, parametersOf, type Port } from "../values/ports.ts";
import { viewOutcome } from "../values/views.ts";

export function run(request: RunOptions, { warmsUp = false } = {}): RunReply {
  try {
    const execution = executeRequest(request, { warmsUp });
    const { subject, inference, outcome } = execution;
    const { status, diagnostics } = replyFor(request.source, execution, outcome.fault);
    const { isPartial, ...values } = decodeOutcome(subject, execution.encoded, outcome);
    const omission = { severity: "warning", message: OMISSION_WARNING, origin: subject.fn.origin } as const;
    return {
      status,
      diagnostics: [...diagnostics, ...locate(request.source, isPartial ? [omission] : [])],
      function: subject.fn.name,
      engine: request.engine ?? DEFAULT_ENGINE,
      names: parametersOf(subject.fn).map(({ name }) => name),
      inputs: inference.guesses.size > 0 ? inference.inputs : undefined,
      ...values,
      stdout: outcome.stdout,
      stderr: outcome.stderr,
      exitCode: outcome.exitCode,
    };
  } catch (error) {
    return failure(request.source, error);
  }
}

function givesStandIns(request: RunOptions): boolean {
  const { functions } = chooseSubject(request).fn.module;
  return Object.keys(request.globals ?? {}).some((name) => functions.has(name));
}

/** Inputs with stand-ins go to the interpreter, as only that has them. */
export function viewRun(request: RunOptions): RunView {
  let engine = request.engine ?? DEFAULT_ENGINE;
  try {
    if (givesStandIns(request)) engine = "interpreter";
    const execution = executeRequest({ ...request, engine }, { warmsUp: true });
    const { subject, encoded, outcome, milliseconds, usesSimd } = execution;
    const { stdout, stderr, exitCode } = outcome;
    const { values } = viewOutcome(subject, encoded, outcome);
    const reply = replyFor(request.source, execution, outcome.fault);
    return {
      ...reply,
      engine,
      inputs: execution.inference.inputs,
      values,
      stdout,
      stderr,
      exitCode,
      milliseconds,
      usesSimd,
      counts: "counts" in outcome ? describeCounts(subject, outcome.counts) : undefined,
    };
  } catch (error) {
    return { ...failure(request.source, error), engine, values: [], stdout: "", stderr: "" };
  }
}

export function viewInputs(request: RunOptions): InputsView {
  try {
    const subject = chooseSubject(request);
    const { inputs, guesses } = inferInputs(subject, request);
    const describe = ({ name, text }: Port, value: JsonValue): InputDescription => ({
      name,
      type: text,
      value,
      guess: guesses.get(name),
    });
    const args = parametersOf(subject.fn).map((port, index) => describe(port, inputs.args[index]!));
    const globals = externalsOf(subject).map((port) => [port.symbol, describe(port, inputs.globals[port.symbol]!)]);
    return { status: "ok", diagnostics: [], args, globals: Object.fromEntries(globals) };
  } catch (error) {
    return { ...failure(request.source, error), args: [], globals: {} };
  }
}
