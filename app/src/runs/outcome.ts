// Describes the outcome of a run, for the status bar and for titles.
import type { CrossCheck, EngineName, Reply, RunView, Status } from "@phiddle/protocol";
import type { StatusMessage } from "../state/announcement.ts";
import type { ChangeSinceRun, RunPhase, RunResult } from "../state/run.ts";
import { CLOCK_TICK } from "../ui/browser/clock.ts";
import { asSentence } from "../ui/text.ts";

const STATUS_TITLES: Record<Status, string> = {
  ok: "Done",
  invalid: "Error",
  unsupported: "Not supported",
  ub: "Undefined behaviour",
  trap: "Trap",
  limit: "Limit reached",
};

export const CHANGES: Record<ChangeSinceRun, string> = {
  source: "The source has changed since the last run",
  dump: "The last run was of another dump",
  function: "The last run was of another function",
  inputs: "The inputs have changed since the last run",
};

const ENGINES: Record<EngineName, string> = { wasm: "WebAssembly", interpreter: "Interpreter" };

const VERDICTS: Record<CrossCheck["verdict"], StatusMessage> = {
  agree: { tone: "ok", text: "engines agree" },
  allowed: { tone: "ok", text: "engines agree, as far as the source fixes the result" },
  differ: { tone: "error", text: "engines differ" },
  unfinished: { tone: "warning", text: "not checked: too long for the interpreter to finish" },
};

export const faultOf = ({ view }: RunResult): Reply | undefined => (view.status === "ok" ? undefined : view);

export function summarizeRun(
  phase: RunPhase,
  result: RunResult | undefined,
  change: ChangeSinceRun | undefined,
): StatusMessage {
  if (phase === "running") return { tone: "busy", text: "Running…" };
  if (phase === "stopped") return { tone: "note", text: "Stopped" };
  if (!result) return { tone: "note", text: "Ready" };
  if (change) return { tone: "note", text: CHANGES[change] };

  const fault = faultOf(result);
  if (fault && phase === "checking") return { tone: "busy", text: `${describeFault(fault)} · looking for the cause…` };
  if (fault) return { tone: toneOf(fault), text: describeFault(fault) };

  const { view } = result;
  const [warning] = view.inputWarnings ?? [];
  const inputWarning: StatusMessage | undefined = warning && {
    tone: "warning",
    text: `line ${warning.line}: ${warning.message}`,
  };
  const notes = [summarizeCheck(phase, view), inputWarning].filter((note) => note !== undefined);
  const tone = (["busy", "error", "warning"] as const).find((worst) => notes.some((note) => note.tone === worst));
  return { tone: tone ?? "ok", text: [...describeRun(view), ...notes.map(({ text }) => text)].join(" · ") };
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

function describeRun({ engine = "wasm", usesSimd, milliseconds, exitCode }: RunView): string[] {
  const parts = [usesSimd ? `${ENGINES[engine]} SIMD` : ENGINES[engine]];
  if (milliseconds !== undefined) parts.push(formatDuration(milliseconds));
  if (exitCode !== undefined) parts.push(`exit code ${exitCode}`);
  return parts;
}

function summarizeCheck(phase: RunPhase, { crossCheck, checked }: RunView): StatusMessage | undefined {
  if (phase === "checking") return { tone: "busy", text: "checking against the interpreter…" };
  if (phase === "unchecked") return { tone: "warning", text: "not checked: stopped" };
  if (crossCheck) return VERDICTS[crossCheck.verdict];
  return checked ? undefined : { tone: "ok", text: "not checked" };
}

function formatDuration(milliseconds: number): string {
  if (milliseconds < CLOCK_TICK / 2) return `< ${CLOCK_TICK} ms`;
  if (milliseconds < 1000) return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
  return `${(milliseconds / 1000).toFixed(2)} s`;
}
