// Keeps the verdicts up with the texts and the choices while the panel is shown, and tells the status element of them.
import { useEffect, useMemo } from "react";
import { useShallow } from "zustand/shallow";
import { describeFault, toneOf } from "../runs/outcome.ts";
import { isTyped } from "../state/actions.ts";
import type { Summary } from "../state/announcement.ts";
import { useWorkspace, type Workspace } from "../state/workspace.ts";
import { isSameJson } from "../workers/equal.ts";
import { COMPARING, useCompareActivity } from "./activity.ts";
import { findOpenPair, type Order } from "./plan.ts";
import { abandon, pursue, useVerdicts, type Verdicts } from "./verdicts.ts";
import { summarizeReply, summarizeTable } from "./wording.ts";

const TYPING_PAUSE_MILLISECONDS = 400;
const STOPPED: Summary = { tone: "note", text: "Stopped" };

export interface Progress extends Verdicts {
  /** The index of the pair whose detail shows. */
  readonly open?: number;
  /** The verdicts are those of earlier texts or choices. */
  readonly isStale: boolean;
  readonly isBusy: boolean;
  readonly isStopped: boolean;
}

export function useProgress(): Progress {
  const order = useWorkspace(useShallow(orderOf));
  const { pair, counterexample } = useWorkspace(({ comparison }) => comparison);
  const edits = useWorkspace((workspace) => workspace.edits);
  const verdicts = useVerdicts();
  const isWorking = useCompareActivity(({ stop }) => stop !== undefined);

  useEffect(() => {
    const delay = isTyping(useVerdicts.getState().order, order) ? TYPING_PAUSE_MILLISECONDS : 0;
    const pause = setTimeout(() => pursue(order), delay);
    return () => clearTimeout(pause);
  }, [order, pair, counterexample, edits]);
  useEffect(() => abandon, []);

  const isStale = !isSameJson(order, verdicts.order);
  const isStopped = !isWorking && isSameJson(order, verdicts.stopped);
  const open = useMemo(() => verdicts.plan && findOpenPair(verdicts.plan.pairs, pair), [verdicts.plan, pair]);
  const progress = { ...verdicts, open, isStale, isStopped, isBusy: isWorking || (isStale && !isStopped) };
  usePublished(progress);
  return progress;
}

/** More keys are likely to follow. */
function isTyping(before: Order | undefined, now: Order): boolean {
  if (!before || (before.source === now.source && before.text === now.text)) return false;
  return isTyped(before.source, now.source) && isTyped(before.text ?? "", now.text ?? "");
}

/** Every choice of the comparison is part of it, but for which pair is looked at. */
function orderOf({ source, dump, function: chosen, reassociate, comparison }: Workspace): Order {
  const { pair: _pair, counterexample: _counterexample, ...choices } = comparison;
  const isSelectedUsed = (choices.basis === "picked" || choices.basis === "stage") && !choices.picks;
  return { ...choices, source, dump, reassociate, selected: isSelectedUsed ? chosen : undefined };
}

function usePublished(progress: Progress): void {
  const { tone, text } = summarize(progress);
  const { open, plan, rows, isStale } = progress;
  const reply = open === undefined || isStale ? undefined : rows[open]?.reply;
  // A link replays a counterexample on the pair itself, which one for a caller does not fit.
  const found = reply?.functions?.[0] === plan?.pairs[open ?? -1]?.options.function ? reply?.counterexample : undefined;
  useEffect(() => {
    useCompareActivity.setState({ summary: { tone, text }, found });
    return () => useCompareActivity.setState({ summary: undefined, found: undefined });
  }, [tone, text, found]);
}

function summarize({ plan, rows, open, again, isStale, isBusy, isStopped }: Progress): Summary {
  const row = open === undefined || isStale || again ? undefined : rows[open];
  if (row) return summarizeReply(row.reply);
  if (isStopped && (isStale || open !== undefined)) return STOPPED;
  if (isBusy || !plan || open !== undefined) return COMPARING;
  if (plan.obstacle) return { tone: toneOf(plan.obstacle), text: describeFault(plan.obstacle) };
  if (plan.pairs.length === 0) {
    return { tone: "note", text: plan.basis ? "Give a second text to compare with" : "Choose what to compare with" };
  }
  const table = summarizeTable(plan, rows);
  return rows.includes(undefined) ? { ...table, text: `${STOPPED.text}. ${table.text}` } : table;
}
