// Verdicts in words. The grounds are always the engine's own summary.
import type { CompareReply, Difference, DifferenceKind } from "@phiddle/protocol";
import { isError } from "../../problems/problems.ts";
import { describeFault, titleOf, toneOf } from "../../runs/outcome.ts";
import type { StatusMessage } from "../../state/announcement.ts";
import { formatCount } from "../../ui/text.ts";
import type { PairPlan } from "../plan.ts";
import type { PairResult } from "../scheduler.ts";

export const KIND_TITLES: Record<DifferenceKind, string> = {
  ub: "Undefined behaviour",
  poison: "Less defined",
  outcome: "Ends differently",
  value: "Different value",
  rounding: "Rounding only",
  "zero-sign": "Sign of a zero",
};

/** Whether the difference is one that reordering float arithmetic may cause. */
export const isReorderingEffect = (kind: DifferenceKind | undefined): boolean =>
  kind === "rounding" || kind === "zero-sign";

/** The verdict in two or three words. */
export function labelOf(reply: CompareReply): StatusMessage {
  if (reply.status !== "ok") return { tone: toneOf(reply), text: titleOf(reply) };
  const kind = reply.difference?.kind;
  if (kind) return { tone: isReorderingEffect(kind) ? "warning" : "error", text: KIND_TITLES[kind] };
  if (reply.verdict !== "agree") return { tone: "note", text: "Inconclusive" };
  return { tone: "ok", text: reply.caveat ? "Agree, with a caveat" : "Agree" };
}

/** What stands beside the label in a table. */
export function groundsOf({ status, diagnostics, difference, summary }: CompareReply): string | undefined {
  return status === "ok" ? (difference?.text ?? summary) : diagnostics.find(isError)?.message;
}

/** The text of a difference without its condition, which the summary already gives. */
export const detailOf = ({ text, condition }: Difference): string =>
  condition ? text.slice(`if ${condition}, `.length) : text;

export function summarizeReply(reply: CompareReply): StatusMessage {
  const { status, summary, difference } = reply;
  const { tone, text } = labelOf(reply);
  if (status !== "ok") return { tone, text: describeFault(reply) };
  return { tone, text: difference ? `Difference found: ${summary} · ${detailOf(difference)}` : `${text}: ${summary}` };
}

export function summarizeTable(plan: PairPlan, rows: readonly (PairResult | undefined)[]): StatusMessage {
  const replies = rows.flatMap((row) => row?.reply ?? []);
  const differing = replies.filter(({ verdict }) => verdict === "differ");
  const agreeing = replies.filter(({ verdict }) => verdict === "agree");
  const caveats = agreeing.filter(({ caveat }) => caveat).length;
  const caveatNote = caveats > 0 ? ` (${formatCount(caveats)} with a caveat)` : "";
  const parts = [
    countPhrase(differing.length, differing.length === 1 ? "differs" : "differ"),
    countPhrase(agreeing.length, `with no difference found${caveatNote}`),
    countPhrase(replies.length - differing.length - agreeing.length, "without a verdict"),
    countPhrase(rows.length - replies.length, "not yet compared"),
  ];
  const tally = `Of ${formatCount(rows.length)} pairs: ${parts.flat().join(", ")}`;
  const badPass = findFirstBadPass(plan, rows);
  const text = badPass === undefined ? tally : `${describeBadPass(plan, rows, badPass)} ${tally}`;

  if (differing.length === 0) return { tone: agreeing.length === rows.length ? "ok" : "note", text };
  return {
    tone: differing.every(({ difference }) => isReorderingEffect(difference?.kind)) ? "warning" : "error",
    text,
  };
}

/** For a pass log: the first pass that changes the result, once all before it have been compared. */
export function findFirstBadPass({ basis }: PairPlan, rows: readonly (PairResult | undefined)[]): number | undefined {
  const index = rows.findIndex((row) => !row || row.reply.verdict === "differ");
  return basis === "passes" && rows[index] ? index : undefined;
}

function describeBadPass({ pairs }: PairPlan, rows: readonly (PairResult | undefined)[], badPass: number): string {
  const isFirst = rows.slice(0, badPass).every((row) => row!.reply.verdict === "agree");
  return `The first pass ${isFirst ? "that changes" : "found to change"} the result is ${pairs[badPass]!.title}.`;
}

/** Empty for a count of zero. */
const countPhrase = (count: number, words: string): string[] => (count > 0 ? [`${formatCount(count)} ${words}`] : []);
