// Where the debugger stands, in words.
import type { Moment } from "@phiddle/protocol";
import { functionLabel } from "../document/names.ts";
import { describeFault, toneOf } from "../runs/outcome.ts";
import type { StatusMessage } from "../state/announcement.ts";
import type { DebuggerState } from "../state/session.ts";
import { formatCount, plural } from "../ui/text.ts";

export function describePosition({ step, total, ending }: Moment): string {
  return `step ${formatCount(step)} of ${formatCount(total)}${ending ? "" : "+"}`;
}

/** Undefined when the debugger has nothing to say. */
export function summarizeSession({ moment, failure, isSearching, progress }: DebuggerState): StatusMessage | undefined {
  if (isSearching && progress !== undefined)
    return { tone: "busy", text: `Searching, at step ${formatCount(progress)}…` };
  if (isSearching) return { tone: "busy", text: moment ? "Searching…" : "Starting the debugger…" };
  if (failure === "stopped")
    return { tone: "note", text: moment ? `Stopped · ${summarizePlace(moment).text}` : "Stopped" };
  if (failure) return { tone: toneOf(failure), text: describeFault(failure) };
  if (!moment) return undefined;
  const { tone, text } = summarizePlace(moment);
  return { tone, text: moment.remark ? `${text} · ${moment.remark}` : text };
}

function summarizePlace({ step, total, ending, frames }: Moment): StatusMessage {
  if (ending && step === total) {
    if (ending.status !== "ok") return { tone: toneOf(ending), text: describeFault(ending) };
    return { tone: "ok", text: `Finished after ${plural(total, "step")}` };
  }
  const frame = frames.at(-1);
  return {
    tone: "note",
    text: frame ? `Paused in block ${frame.blockName} of ${functionLabel(frame.function)}` : "Paused",
  };
}
