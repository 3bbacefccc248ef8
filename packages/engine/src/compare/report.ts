// What a search found, as a reply, in words that claim no more than was tried.
import { Fault, type Diagnostic as SourceDiagnostic } from "@phiddle/ir";
import type { CompareReply, Diagnostic, Difference, DifferenceKind, Inputs, Verdict } from "../protocol/index.ts";
import { locate } from "../report.ts";
import { parametersOf, takesGlobal } from "../values/ports.ts";
import { countText } from "../wording.ts";
import { deedsIn, stubsFor } from "./inputs/stubs.ts";
import type { Finding, Found } from "./search.ts";
import { SecondFault, type Side, type Sides } from "./side.ts";
import type { Skips, Tally } from "./tally.ts";

const HEADLINES: Record<DifferenceKind, string> = {
  ub: "the second has undefined behaviour where the first has none",
  poison: "the second is less defined than the first",
  outcome: "the two end differently",
  value: "the results differ",
  rounding: "the results differ only in rounding",
  "zero-sign": "the results differ only in the sign of a zero",
};

const counted = (count: number): string => `${countText(count)} input${count === 1 ? "" : "s"}`;

/** Positions in a second text are marked as such. */
function locateIn(side: Side, [first]: Sides, diagnostics: readonly SourceDiagnostic[]): Diagnostic[] {
  const { source } = side.request;
  const located = locate(source, diagnostics);
  return source === first.request.source ? located : located.map((item) => ({ ...item, inSecond: true }));
}

function skipsText({ side, fault, count }: Skips, sides: Sides): string {
  const which = side === sides[0] ? "the first" : "the second";
  if (fault.status === "ub") return `${which} has undefined behaviour on ${counted(count)}`;
  if (fault.status === "limit") return `${which} did not finish on ${counted(count)}`;
  return `${which} could not be run on ${counted(count)}`;
}

function agreementText({ tally }: Found, sides: Sides, isExhaustive: boolean): string {
  const [first, second] = sides.map((side) => tally.coverageOf(side));
  const all = tally.attempts === 1 ? "the only input" : `all ${counted(tally.attempts)}`;
  const parts = [
    `no difference in ${isExhaustive ? all : counted(tally.compared)}`,
    `${first!.reached + second!.reached} of ${first!.blocks + second!.blocks} blocks reached`,
  ];
  if (tally.allowed > 0) parts.push(`on ${counted(tally.allowed)} they vary, but only as the first allows`);
  const stubs = new Set(stubsFor(sides).flatMap(({ fn, refusal }) => (refusal ? [] : `@${fn.name}`)));
  if (stubs.size > 0) parts.push(`with ${stubs.size > 1 ? "stubs" : "a stub"} for ${[...stubs].join(", ")}`);
  const notable = tally.skips.filter(({ fault }) => isExhaustive || fault.status !== "ub");
  return [...parts, ...notable.map((skips) => skipsText(skips, sides))].join("; ");
}

function summaryOf(found: Found, sides: Sides, isExhaustive: boolean): string {
  const { tally, finding } = found;
  if (finding) return HEADLINES[finding.difference.kind];
  if (tally.compared > 0) return agreementText(found, sides, isExhaustive);
  return ["nothing could be compared", ...tally.skips.map((skips) => skipsText(skips, sides))].join("; ");
}

function noteOnCallers(sides: Sides): Diagnostic[] {
  const { isInternal, origin } = sides[0].subject.fn;
  const message =
    "this function is internal, so a pass over the whole module may rely on what its callers pass and use";
  return isInternal ? locateIn(sides[0], sides, [{ severity: "note", message, origin }]) : [];
}

/** Why inputs were skipped, where that weakens the verdict, and where the second function went wrong. */
function diagnosticsOf({ tally, finding }: Found, sides: Sides): Diagnostic[] {
  const explain = (side: Side, { diagnostic }: Fault): Diagnostic[] =>
    locateIn(side, sides, [{ ...diagnostic, severity: "warning" }]);
  const fault = finding?.runs[1].outcome.fault;
  if (finding) return [...(fault ? explain(sides[1], fault) : []), ...noteOnCallers(sides)];
  const telling = tally.skips.filter((skips) => tally.compared === 0 || skips.fault.status === "unsupported");
  return telling.flatMap((skips) => explain(skips.side, skips.fault));
}

/** With no answer at all, what Phiddle lacks is the answer. */
function throwIfUnsupported(tally: Tally, sides: Sides): void {
  const skips = tally.skips.find(({ fault }) => fault.status === "unsupported" || fault.status === "invalid");
  if (!skips || tally.compared > 0) return;
  const { status, message, origin, notes } = skips.fault;
  throw new (skips.side === sides[0] ? Fault : SecondFault)(status, message, origin, notes);
}

/** Only the globals that a `run` of the side accepts. */
export function inputsFor({ subject }: Side, { inputs: { args, globals } }: Finding): Inputs {
  const taken = Object.entries(globals).filter(([name]) => takesGlobal(subject.fn.module, name));
  return { args, globals: Object.fromEntries(taken) };
}

function differenceOf({ difference, inputs }: Finding, sides: Sides): Difference {
  const deeds = deedsIn(inputs, sides);
  return deeds.length === 0 ? difference : { ...difference, text: `if ${deeds.join(" and ")}, ${difference.text}` };
}

function verdictOf({ finding, tally }: Found): Verdict {
  if (finding) return "differ";
  return tally.compared > 0 ? "agree" : "inconclusive";
}

export function report(found: Found, sides: Sides): CompareReply {
  const { tally, finding, caveat, hasTriedAll } = found;
  const [first, second] = sides;
  throwIfUnsupported(tally, sides);

  const exhaustive = hasTriedAll && tally.skips.every(({ fault }) => fault.status === "ub");
  const skippedBySecond = tally.skips.filter(({ side }) => side === second);
  return {
    status: "ok",
    diagnostics: diagnosticsOf(found, sides),
    functions: [first.subject.fn.name, second.subject.fn.name],
    verdict: verdictOf(found),
    summary: summaryOf(found, sides, exhaustive),
    trials: skippedBySecond.reduce((count, skips) => count + skips.count, tally.compared),
    exhaustive,
    coverage: [tally.coverageOf(first), tally.coverageOf(second)],
    names: parametersOf(first.signature).map(({ name }) => name),
    difference: finding && differenceOf(finding, sides),
    counterexample: finding && inputsFor(first, finding),
    caveat: caveat && {
      condition: caveat.condition,
      difference: caveat.finding.difference,
      counterexample: inputsFor(first, caveat.finding),
    },
  };
}
