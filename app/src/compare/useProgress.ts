// Keeps the verdicts up with the texts and the choices while the panel is shown, and tells the status element of them.
import { useEffect, useMemo } from "react";
import { useShallow } from "zustand/shallow";
import { describeFault, toneOf } from "../runs/outcome.ts";
import { isTyped } from "../state/actions.ts";
import type { StatusMessage } from "../state/announcement.ts";
import { useWorkspace, type Workspace } from "../state/workspace.ts";
import { isSameJson } from "../workers/equal.ts";
import { COMPARING, useCompareActivity } from "./activity.ts";
import { type CompareSetup, findOpenPair } from "./plan.ts";
import { cancel, schedule, useVerdicts, type Verdicts } from "./scheduler.ts";
import { summarizeReply, summarizeTable } from "./verdict/wording.ts";

const TYPING_PAUSE_MILLISECONDS = 400;
const STOPPED: StatusMessage = { tone: "note", text: "Stopped" };

export interface CompareProgress extends Verdicts {
  /** The index of the pair whose detail shows. */
  readonly open?: number;
  /** The verdicts are those of earlier texts or choices. */
  readonly isStale: boolean;
  readonly isBusy: boolean;
  readonly isStopped: boolean;
}

export function useProgress(): CompareProgress {
  const setup = useWorkspace(useShallow(orderOf));
  const { pair, counterexample } = useWorkspace(({ comparison }) => comparison);
  const edits = useWorkspace((workspace) => workspace.edits);
  const verdicts = useVerdicts();
  const isWorking = useCompareActivity(({ stop }) => stop !== undefined);

  useEffect(() => {
    const delay = isTyping(useVerdicts.getState().setup, setup) ? TYPING_PAUSE_MILLISECONDS : 0;
    const pause = setTimeout(() => schedule(setup), delay);
    return () => clearTimeout(pause);
  }, [setup, pair, counterexample, edits]);
  useEffect(() => cancel, []);

  const isStale = !isSameJson(setup, verdicts.setup);
  const isStopped = !isWorking && isSameJson(setup, verdicts.stopped);
  const open = useMemo(() => verdicts.plan && findOpenPair(verdicts.plan.pairs, pair), [verdicts.plan, pair]);
  const progress = { ...verdicts, open, isStale, isStopped, isBusy: isWorking || (isStale && !isStopped) };
  usePublished(progress);
  return progress;
}

/** Whether the change looks like typing, so that more is likely to follow. */
function isTyping(before: CompareSetup | undefined, now: CompareSetup): boolean {
  if (!before || (before.source === now.source && before.text === now.text)) return false;
  return isTyped(before.source, now.source) && isTyped(before.text ?? "", now.text ?? "");
}

/** Includes every choice of the comparison except which pair is open. */
function orderOf({ source, dump, function: chosen, reassociate, comparison }: Workspace): CompareSetup {
  const { pair: _pair, counterexample: _counterexample, ...choices } = comparison;
  const isSelectedUsed = (choices.basis === "picked" || choices.basis === "stage") && !choices.picks;
  return { ...choices, source, dump, reassociate, selected: isSelectedUsed ? chosen : undefined };
}

function usePublished(progress: CompareProgress): void {
  const { tone, text } = summarize(progress);
  const { open, plan, rows, isStale } = progress;
  const reply = open === undefined || isStale ? undefined : rows[open]?.reply;
  // A link replays its counterexample on the pair itself, so one that was found through a caller is left out.
  const found = reply?.functions?.[0] === plan?.pairs[open ?? -1]?.options.function ? reply?.counterexample : undefined;
  useEffect(() => {
    useCompareActivity.setState({ summary: { tone, text }, found });
    return () => useCompareActivity.setState({ summary: undefined, found: undefined });
  }, [tone, text, found]);
}

function summarize({ plan, rows, open, rerun, isStale, isBusy, isStopped }: CompareProgress): StatusMessage {
  const row = open === undefined || isStale || rerun ? undefined : rows[open];
  if (row) return summarizeReply(row.reply);
  if (isStopped && (isStale || open !== undefined)) return STOPPED;
  if (isBusy || !plan || open !== undefined) return COMPARING;
  if (plan.failure) return { tone: toneOf(plan.failure), text: describeFault(plan.failure) };
  if (plan.pairs.length === 0) {
    return { tone: "note", text: plan.basis ? "Give a second text to compare with" : "Choose what to compare with" };
  }
  const table = summarizeTable(plan, rows);
  return rows.includes(undefined) ? { ...table, text: `${STOPPED.text}. ${table.text}` } : table;
}
