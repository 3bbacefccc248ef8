// Compares two functions by running both: docs/compare.md has the method.
import { findPairs, resolvePair } from "../pairs/index.ts";
import { DEFAULT_SECONDS } from "../protocol/index.ts";
import type { CompareOptions, CompareQueries, CompareReply, CompareView } from "../protocol/index.ts";
import { failure, locate } from "../report.ts";
import { Judge } from "./judging/judge.ts";
import { report } from "./report.ts";
import { search, type Found } from "./search.ts";
import { openSides, SecondFault, type Sides } from "./side.ts";
import { viewFinding } from "./view.ts";

function answer(request: CompareOptions, reply: (found: Found, sides: Sides) => CompareView): CompareView {
  const { reassociate = false, seconds = DEFAULT_SECONDS } = request;
  let secondSource = request.source;
  try {
    const { requests, assumption } = resolvePair(request);
    secondSource = requests[1].source;
    const sides = openSides(requests);
    const view = reply(search(new Judge(sides, reassociate, seconds), request), sides);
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
