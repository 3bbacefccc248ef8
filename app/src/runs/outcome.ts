// A run's outcome, in words.
import type { CrossCheck, EngineName, Reply, RunView, Status } from "@phiddle/engine/protocol";
import type { Summary } from "../status/summary.ts";
import { CLOCK_TICK } from "../ui/clock.ts";
import { asSentence } from "../ui/sentence.ts";
import type { Change, Phase, RunResult } from "./store.ts";

const STATUS_TITLES: Record<Status, string> = {
  ok: "Done",
  invalid: "Error",
  unsupported: "Not supported",
  ub: "Undefined behaviour",
  trap: "Trap",
  limit: "Limit reached",
};

export const CHANGES: Record<Change, string> = {
  source: "The source has changed since the last run",
  dump: "The last run was of another dump",
  function: "The last run was of another function",
  inputs: "The inputs have changed since the last run",
};

const ENGINES: Record<EngineName, string> = { wasm: "WebAssembly", interpreter: "Interpreter" };

const VERDICTS: Record<CrossCheck["verdict"], Summary> = {
  agree: { tone: "ok", text: "engines agree" },
  rounding: { tone: "ok", text: "engines agree but for rounding that fast-math allows" },
  differ: { tone: "error", text: "engines differ" },
  fault: { tone: "warning", text: "not checked: the interpreter could not run it" },
  unfinished: { tone: "warning", text: "not checked: too long for the interpreter to finish" },
};

/** Why the run failed, if it did. The interpreter's word comes first, since it knows the line and the cause. */
export function faultOf({ view, check }: RunResult): Reply | undefined {
  if (check?.verdict === "fault" && (check.status === "ub" || check.status === "trap")) return check;
  if (view.status === "ok") return undefined;
  return check?.verdict === "fault" && check.status === view.status ? check : view;
}

export function summarize(phase: Phase, result: RunResult | undefined, change: Change | undefined): Summary {
  if (phase === "running") return { tone: "busy", text: "Running…" };
  if (phase === "stopped") return { tone: "note", text: "Stopped" };
  if (!result) return { tone: "note", text: "Ready" };
  if (change) return { tone: "note", text: CHANGES[change] };

  const fault = faultOf(result);
  if (fault && phase === "checking") return { tone: "busy", text: `${describeFault(fault)} · looking for the cause…` };
  if (fault) return { tone: toneOf(fault), text: describeFault(fault) };

  const check = summarizeCheck(phase, result.check);
  const parts = [...describeRun(result.view), ...(check ? [check.text] : [])];
  return { tone: check?.tone ?? "ok", text: parts.join(" · ") };
}

/** What Phiddle cannot do is a warning; what is wrong with the program is an error. */
export function toneOf({ status }: Reply): "warning" | "error" {
  return status === "unsupported" || status === "limit" ? "warning" : "error";
}

export const titleOf = ({ status, internal }: Reply): string => (internal ? "A bug in Phiddle" : STATUS_TITLES[status]);

export function describeFault(reply: Reply): string {
  const cause = reply.diagnostics.find(({ severity }) => severity === "error");
  if (!cause) return titleOf(reply);
  return reply.internal ? asSentence(cause.message) : `${titleOf(reply)}: ${cause.message}`;
}

function describeRun({ engine, usesSimd, milliseconds, exitCode }: RunView): string[] {
  const parts = [usesSimd ? `${ENGINES[engine]} SIMD` : ENGINES[engine]];
  if (milliseconds !== undefined) parts.push(formatDuration(milliseconds));
  if (exitCode !== undefined) parts.push(`exit code ${exitCode}`);
  return parts;
}

function summarizeCheck(phase: Phase, check: CrossCheck | undefined): Summary | undefined {
  if (phase === "checking") return { tone: "busy", text: "checking against the interpreter…" };
  if (phase === "unchecked") return { tone: "warning", text: "not checked: stopped" };
  return check && VERDICTS[check.verdict];
}

function formatDuration(milliseconds: number): string {
  if (milliseconds < CLOCK_TICK / 2) return `< ${CLOCK_TICK} ms`;
  if (milliseconds < 1000) return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
  return `${(milliseconds / 1000).toFixed(2)} s`;
}
