// Compares two functions by differential testing: finds the pair (pairs/), links both sides (sides/), searches for a
// counterexample (search/), and words the verdict (report.ts). docs/compare.md has the user's view.
import { chooseEntryPoint } from "@phiddle/harness";
import { Fault } from "@phiddle/ir";
import { type CompareOptions, type CompareReply, type CompareView, DEFAULT_SECONDS } from "@phiddle/protocol";
import { failure, locate } from "@phiddle/source";
import { Judge } from "./judging/judge.ts";
import { callerPairs } from "./pairs/callers.ts";
import { type ResolvedPair, resolvePair } from "./pairs/index.ts";
import { report } from "./report.ts";
import { search, type SearchOptions, type SearchResult } from "./search/search.ts";
import { changeableVariables, type CompareSides, openSides, SecondFault } from "./sides/side.ts";
import { viewFinding } from "./view.ts";

/** Whether the second search's result is more informative than the first's. */
function saysMore(later: SearchResult, earlier: SearchResult): boolean {
  if (later.finding) return true;
  return !earlier.caveat && (later.caveat !== undefined || later.tally.compared > earlier.tally.compared);
}

/**
 * Searches with the global variables at their initial values and then, if that finds nothing, with their contents as
 * inputs.
 */
function searchTwice(requests: ResolvedPair["requests"], options: SearchOptions): [SearchResult, CompareSides] {
  const { reassociate = false, seconds = DEFAULT_SECONDS, globals = {} } = options;
  const { overridden } = chooseEntryPoint({ ...requests[0], globals });
  const sides = openSides(requests, overridden);
  const judge = new Judge(sides, reassociate, seconds);
  const found = search(judge, options);
  const changeable = changeableVariables(sides);
  if (found.finding || changeable.length === 0 || judge.timeSpent >= 1) return [found, sides];

  try {
    const changed = openSides(requests, [...overridden, ...changeable]);
    const more = search(new Judge(changed, reassociate, (1 - judge.timeSpent) * seconds), options);
    if (saysMore(more, found)) return [more, changed];
  } catch (error) {
    if (!(error instanceof Fault) || error.status === "invalid") throw error;
  }
  return [{ ...found, hasTriedAll: false }, sides];
}

type Replier = (found: SearchResult, sides: CompareSides) => CompareView;

/**
 * The worst verdict of the callers. They share the time, and take none of the inputs that were given for the callee.
 */
function judgeCallers(
  pairs: readonly ResolvedPair["requests"][],
  name: string,
  options: CompareOptions,
  seconds: number,
  reply: Replier,
): CompareView {
  const { reassociate, trials, ordinary, source } = options;
  const views: CompareView[] = [];
  for (const pair of pairs) {
    views.push(reply(...searchTwice(pair, { source, reassociate, trials, ordinary, seconds: seconds / pairs.length })));
    if (views.at(-1)!.verdict === "differ") break;
  }
  const worst = ["differ", "inconclusive"].flatMap((verdict) => views.filter((view) => view.verdict === verdict));
  const callers = (worst.length > 0 ? worst.slice(0, 1) : views).map(({ functions }) => `@${functions![0]}`);
  const view = worst[0] ?? views[0]!;
  return { ...view, summary: `${view.summary}; @${name} is internal, and was judged through ${callers.join(", ")}` };
}

/**
 * If an internal function differs, or its signature has changed, it may still be right for all its callers, so they
 * decide.
 */
function judgePair({ requests, example }: ResolvedPair, options: CompareOptions, reply: Replier): CompareView {
  const { seconds = DEFAULT_SECONDS } = options;
  const end = performance.now() + 1000 * seconds;
  const callers = callerPairs(requests);
  try {
    const view = reply(
      ...searchTwice(requests, { ...options, example, seconds: callers.length > 0 ? seconds / 2 : seconds }),
    );
    if (view.verdict !== "differ" || callers.length === 0) return view;
  } catch (error) {
    if (!(error instanceof SecondFault) || callers.length === 0) throw error;
  }
  const { name } = chooseEntryPoint(requests[0]).fn;
  return judgeCallers(callers, name, options, Math.max(seconds / 2, (end - performance.now()) / 1000), reply);
}

function answer(request: CompareOptions, reply: Replier): CompareView {
  let secondSource = request.source;
  try {
    const resolved = resolvePair(request);
    const { requests, assumption, omission } = resolved;
    secondSource = requests[1].source;
    const view = judgePair(resolved, request, reply);
    const note = view.verdict === "differ" ? assumption : omission;
    const notes = note ? locate(request.source, [{ severity: "note", ...note }]) : [];
    return { ...view, diagnostics: [...view.diagnostics, ...notes] };
  } catch (error) {
    if (!(error instanceof SecondFault) || secondSource === request.source) return failure(request.source, error);
    const { status, diagnostics } = failure(secondSource, error);
    return { status, diagnostics: diagnostics.map((item) => ({ ...item, inSecond: true })) };
  }
}

export const compare = (request: CompareOptions): CompareReply => answer(request, report);

export const viewComparison = (request: CompareOptions): CompareView =>
  answer(request, (found, sides) => ({
    ...report(found, sides),
    ...viewFinding(sides, found.finding ?? found.caveat?.finding),
  }));
