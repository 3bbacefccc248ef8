// Verdicts in words. The grounds are always the engine's own summary.
import type { CompareReply, Difference, DifferenceKind } from "@phiddle/protocol";
import { isError } from "../problems/problems.ts";
import { describeFault, titleOf, toneOf } from "../runs/outcome.ts";
import type { Summary } from "../state/announcement.ts";
import { formatCount } from "../ui/counts.ts";
import type { Plan } from "./plan.ts";
import type { Row } from "./verdicts.ts";

export const KIND_TITLES: Record<DifferenceKind, string> = {
  ub: "Undefined behaviour",
  poison: "Less defined",
  outcome: "Ends differently",
  value: "Different value",
  rounding: "Rounding only",
  "zero-sign": "Sign of a zero",
};

/** Allowing reordering would allow this difference. */
export const isSlight = (kind: DifferenceKind | undefined): boolean => kind === "rounding" || kind === "zero-sign";

/** The verdict in two or three words. */
export function labelOf(reply: CompareReply): Summary {
  if (reply.status !== "ok") return { tone: toneOf(reply), text: titleOf(reply) };
  const kind = reply.difference?.kind;
  if (kind) return { tone: isSlight(kind) ? "warning" : "error", text: KIND_TITLES[kind] };
  if (reply.verdict !== "agree") return { tone: "note", text: "Inconclusive" };
  return { tone: "ok", text: reply.caveat ? "Agree, with a caveat" : "Agree" };
}

/** What stands beside the label in a table. */
export function groundsOf({ status, diagnostics, difference, summary }: CompareReply): string | undefined {
  return status === "ok" ? (difference?.text ?? summary) : diagnostics.find(isError)?.message;
}

/** Without the condition, which the summary has. */
export const detailOf = ({ text, condition }: Difference): string =>
  condition ? text.slice(`if ${condition}, `.length) : text;

export function summarizeReply(reply: CompareReply): Summary {
  const { status, summary, difference } = reply;
  const { tone, text } = labelOf(reply);
  if (status !== "ok") return { tone, text: describeFault(reply) };
  return { tone, text: difference ? `Difference found: ${summary} · ${detailOf(difference)}` : `${text}: ${summary}` };
}

export function summarizeTable(plan: Plan, rows: readonly (Row | undefined)[]): Summary {
  const replies = rows.flatMap((row) => row?.reply ?? []);
  const differing = replies.filter(({ verdict }) => verdict === "differ");
  const agreeing = replies.filter(({ verdict }) => verdict === "agree");
  const caveats = agreeing.filter(({ caveat }) => caveat).length;
  const caveatNote = caveats > 0 ? ` (${formatCount(caveats)} with a caveat)` : "";
  const parts = [
    tallied(differing.length, differing.length === 1 ? "differs" : "differ"),
    tallied(agreeing.length, `with no difference found${caveatNote}`),
    tallied(replies.length - differing.length - agreeing.length, "without a verdict"),
    tallied(rows.length - replies.length, "not yet compared"),
  ];
  const tally = `Of ${formatCount(rows.length)} pairs: ${parts.flat().join(", ")}`;
  const culprit = findCulprit(plan, rows);
  const text = culprit === undefined ? tally : `${blame(plan, rows, culprit)} ${tally}`;

  if (differing.length === 0) return { tone: agreeing.length === rows.length ? "ok" : "note", text };
  return { tone: differing.every(({ difference }) => isSlight(difference?.kind)) ? "warning" : "error", text };
}

/** Of a log: the first pass that changes the result, once all before it have been compared. */
export function findCulprit({ basis }: Plan, rows: readonly (Row | undefined)[]): number | undefined {
  const index = rows.findIndex((row) => !row || row.reply.verdict === "differ");
  return basis === "passes" && rows[index] ? index : undefined;
}

function blame({ pairs }: Plan, rows: readonly (Row | undefined)[], culprit: number): string {
  const isFirst = rows.slice(0, culprit).every((row) => row!.reply.verdict === "agree");
  return `The first pass ${isFirst ? "that changes" : "found to change"} the result is ${pairs[culprit]!.title}.`;
}

/** Nothing is said of a count of zero. */
const tallied = (count: number, words: string): string[] => (count > 0 ? [`${formatCount(count)} ${words}`] : []);
