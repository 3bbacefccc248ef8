// Compares two functions by running both: docs/compare.md has the method.
import { Fault } from "@phiddle/ir";
import { findPairs, resolvePair, type Resolved } from "../pairs/index.ts";
import { DEFAULT_SECONDS } from "../protocol/index.ts";
import type { CompareOptions, CompareQueries, CompareReply, CompareView } from "../protocol/index.ts";
import { failure, locate } from "../report.ts";
import { chooseSubject } from "../subject.ts";
import { Judge } from "./judging/judge.ts";
import { report } from "./report.ts";
import { search, type Found } from "./search.ts";
import { openSides, SecondFault, type Sides } from "./side.ts";
import { changeableVariables } from "./variables.ts";
import { viewFinding } from "./view.ts";

function saysMore(later: Found, earlier: Found): boolean {
  if (later.finding) return true;
  return !earlier.caveat && (later.caveat !== undefined || later.tally.compared > earlier.tally.compared);
}

/** With the variables as their initialisers have them, and then, if that shows no difference, with other contents. */
function searchTwice(requests: Resolved["requests"], options: CompareOptions): [Found, Sides] {
  const { reassociate = false, seconds = DEFAULT_SECONDS, globals = {} } = options;
  const { opened } = chooseSubject({ ...requests[0], globals });
  const sides = openSides(requests, opened);
  const judge = new Judge(sides, reassociate, seconds);
  const found = search(judge, options);
  const changeable = changeableVariables(sides);
  if (found.finding || changeable.length === 0 || judge.timeSpent >= 1) return [found, sides];

  try {
    const changed = openSides(requests, [...opened, ...changeable]);
    const more = search(new Judge(changed, reassociate, (1 - judge.timeSpent) * seconds), options);
    if (saysMore(more, found)) return [more, changed];
  } catch (error) {
    if (!(error instanceof Fault) || error.status === "invalid") throw error;
  }
  return [{ ...found, hasTriedAll: false }, sides];
}

function answer(request: CompareOptions, reply: (found: Found, sides: Sides) => CompareView): CompareView {
  let secondSource = request.source;
  try {
    const { requests, assumption } = resolvePair(request);
    secondSource = requests[1].source;
    const view = reply(...searchTwice(requests, request));
    if (!assumption || view.verdict !== "differ") return view;
    const notes = locate(request.source, [{ severity: "note", ...assumption }]);
    return { ...view, diagnostics: [...view.diagnostics, ...notes] };
  } catch (error) {
    if (!(error instanceof SecondFault) || secondSource === request.source) return failure(request.source, error);
    const { status, diagnostics } = failure(secondSource, error);
    return { status, diagnostics: diagnostics.map((item) => ({ ...item, inSecond: true })) };
  }
}

export const compare = (request: CompareOptions): CompareReply => answer(request, report);

export const compareQueries: CompareQueries = {
  pairs: findPairs,
  compare,
  viewComparison: (request) =>
    answer(request, (found, sides) => ({
      ...report(found, sides),
      ...viewFinding(sides, found.finding ?? found.caveat?.finding),
    })),
};
