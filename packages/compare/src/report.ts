// What a search found, as a reply, in words that claim no more than was tried.
import { parametersOf, takesGlobal } from "@phiddle/harness";
import { NonTermination } from "@phiddle/interpreter";
import { type Diagnostic as SourceDiagnostic, Fault } from "@phiddle/ir";
import {
  type CompareReply,
  countText,
  type Diagnostic,
  type Difference,
  type DifferenceKind,
  type Inputs,
  type Verdict,
} from "@phiddle/protocol";
import { locate } from "@phiddle/source";
import { stubsFor } from "./inputs/environment-mutations.ts";
import { CAVEATS } from "./judging/judge.ts";
import { conditionOf, type Finding, type SearchResult } from "./search/search.ts";
import type { Skips, Tally } from "./search/tally.ts";
import { type CompareSide, type CompareSides, SecondFault } from "./sides/side.ts";

const HEADLINES: Record<DifferenceKind, string> = {
  ub: "the second has undefined behaviour where the first has none",
  poison: "the second is less defined than the first",
  outcome: "the two end differently",
  value: "the results differ",
  rounding: "the results differ only in rounding",
  "zero-sign": "the results differ only in the sign of a zero",
};

/** Agreement is inconclusive on fewer than `inputs` inputs if over `ratio` times as many were skipped. */
const TOO_FEW = { inputs: 20, ratio: 100 };

const counted = (count: number): string => `${countText(count)} input${count === 1 ? "" : "s"}`;

/** Positions in a second text are marked as such. */
function locateIn(side: CompareSide, [first]: CompareSides, diagnostics: readonly SourceDiagnostic[]): Diagnostic[] {
  const { source } = side.request;
  const located = locate(source, diagnostics);
  return source === first.request.source ? located : located.map((item) => ({ ...item, inSecond: true }));
}

function skipsText({ side, fault, count }: Skips, sides: CompareSides): string {
  const which = side === sides[0] ? "the first" : "the second";
  if (fault.status === "ub") return `${which} has undefined behaviour on ${counted(count)}`;
  if (fault instanceof NonTermination) return `${which} never ends on ${counted(count)}`;
  if (fault.status === "limit") return `${which} did not finish on ${counted(count)}`;
  return `${which} could not be run on ${counted(count)}`;
}

function agreementText({ tally }: SearchResult, sides: CompareSides, isExhaustive: boolean): string {
  const [first, second] = sides.map((side) => tally.coverageOf(side));
  const all = tally.attempts === 1 ? "the only input" : `all ${counted(tally.attempts)}`;
  const unusual =
    tally.unusual === 0 ? "" : ` and ${countText(tally.unusual)} unusual one${tally.unusual === 1 ? "" : "s"}`;
  const parts = [
    `no difference in ${isExhaustive ? all : counted(tally.compared + tally.mutated - tally.unusual) + unusual}`,
    `${first!.reached + second!.reached} of ${first!.blocks + second!.blocks} blocks reached`,
  ];
  if (tally.unchecked > 0) parts.push(`${counted(tally.unchecked)} too long to check for undefined behaviour`);
  if (tally.allowed > 0) parts.push(`on ${counted(tally.allowed)} they vary, but only as the first allows`);
  const stubs = new Set(stubsFor(sides).flatMap(({ fn, refusal }) => (refusal ? [] : `@${fn.name}`)));
  if (stubs.size > 0) parts.push(`with ${stubs.size > 1 ? "stubs" : "a stub"} for ${[...stubs].join(", ")}`);
  const notable = tally.skips.filter(({ fault }) => isExhaustive || fault.status !== "ub");
  return [...parts, ...notable.map((skips) => skipsText(skips, sides))].join("; ");
}

/** Why finding no difference is inconclusive, or `undefined` if the verdict is `agree`. */
function whyInconclusive({ tally, hasTriedAll, caveat }: SearchResult, sides: CompareSides): string | undefined {
  const compared = tally.compared + tally.mutated;
  if (compared === 0) return "nothing could be compared";
  if (caveat?.condition === CAVEATS.endless) return "the second returns where the first never ends";
  const [first, second] = sides.map((side) => tally.hiddenBlocksOf(side).length) as [number, number];
  if (first + second > 0) {
    const whose = first > 0 && second > 0 ? "" : first > 0 ? " of the first" : " of the second";
    const blocks = first + second === 1 ? `1 block${whose} is` : `${first + second} blocks${whose} are`;
    return `no difference in ${counted(compared)}, but ${blocks} reached only where a run gave no answer`;
  }
  const unrun = tally.skips.reduce(
    (sum, { fault, count }) => sum + (hasTriedAll && fault.status === "ub" ? 0 : count),
    0,
  );
  return tally.compared < TOO_FEW.inputs && unrun > TOO_FEW.ratio * compared
    ? `only ${counted(compared)} could be compared`
    : undefined;
}

function summaryOf(found: SearchResult, sides: CompareSides, isExhaustive: boolean): string {
  const { tally, finding } = found;
  if (finding) return [HEADLINES[finding.difference.kind], conditionOf(finding.mutations)].filter(Boolean).join(" if ");
  const reason = whyInconclusive(found, sides);
  if (!reason) return agreementText(found, sides, isExhaustive);
  return [reason, ...tally.skips.map((skips) => skipsText(skips, sides))].join("; ");
}

/** Why inputs were skipped, where that weakens the verdict, and where the second function went wrong. */
function diagnosticsOf(found: SearchResult, sides: CompareSides): Diagnostic[] {
  const { tally, finding } = found;
  const explain = (side: CompareSide, { diagnostic }: Fault): Diagnostic[] =>
    locateIn(side, sides, [{ ...diagnostic, severity: "warning" }]);
  const fault = finding?.runs[1].outcome.fault;
  if (finding) return fault ? explain(sides[1], fault) : [];
  const isInconclusive = whyInconclusive(found, sides) !== undefined;
  const explained = tally.skips.filter((skips) => isInconclusive || skips.fault.status === "unsupported");
  return explained.flatMap((skips) => explain(skips.side, skips.fault));
}

/** If no input could be compared because something is unsupported or invalid, that fault is the reply. */
function throwIfUnsupported(tally: Tally, sides: CompareSides): void {
  const skips = tally.skips.find(({ fault }) => fault.status === "unsupported" || fault.status === "invalid");
  if (!skips || tally.compared + tally.mutated > 0) return;
  const { status, message, origin, notes } = skips.fault;
  throw new (skips.side === sides[0] ? Fault : SecondFault)(status, message, origin, notes);
}

/** Only the globals that a `run` of the side accepts. */
export function inputsFor({ entryPoint }: CompareSide, { inputs: { args, globals } }: Finding): Inputs {
  const taken = Object.entries(globals).filter(([name]) => takesGlobal(entryPoint.fn.module, name));
  return { args, globals: Object.fromEntries(taken) };
}

function differenceOf({ difference, mutations }: Finding): Difference {
  const condition = conditionOf(mutations);
  const isUnusual = mutations.some(({ kind }) => kind === "unusual") || undefined;
  return condition ? { ...difference, text: `if ${condition}, ${difference.text}`, condition, isUnusual } : difference;
}

function verdictOf(found: SearchResult, sides: CompareSides): Verdict {
  if (found.finding) return "differ";
  return whyInconclusive(found, sides) ? "inconclusive" : "agree";
}

export function report(found: SearchResult, sides: CompareSides): CompareReply {
  const { tally, finding, caveat, hasTriedAll } = found;
  const [first, second] = sides;
  throwIfUnsupported(tally, sides);

  const exhaustive = hasTriedAll && tally.skips.every(({ fault }) => fault.status === "ub");
  const skippedBySecond = tally.skips.filter(({ side }) => side === second);
  return {
    status: "ok",
    diagnostics: diagnosticsOf(found, sides),
    functions: [first.entryPoint.fn.name, second.entryPoint.fn.name],
    verdict: verdictOf(found, sides),
    summary: summaryOf(found, sides, exhaustive),
    trials: skippedBySecond.reduce((count, skips) => count + skips.count, tally.compared),
    exhaustive,
    coverage: [tally.coverageOf(first), tally.coverageOf(second)],
    names: parametersOf(first.signature).map(({ name }) => name),
    difference: finding && differenceOf(finding),
    counterexample: finding && inputsFor(first, finding),
    caveat: caveat && {
      condition: caveat.condition,
      difference: caveat.finding.difference,
      counterexample: inputsFor(first, caveat.finding),
    },
  };
}
