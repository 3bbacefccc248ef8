import type { Verdict } from "@phiddle/protocol";
import { expect, it } from "vitest";
import type { PairPlan } from "../plan.ts";
import { summarizeTable } from "./wording.ts";

const LOG: PairPlan = {
  groups: [],
  functions: [],
  basis: "passes",
  pairs: ["A", "B", "C"].map((title) => ({ title, options: {} })),
};

it.each<[(Verdict | undefined)[], string, RegExp]>([
  [
    ["agree", "differ", "differ"],
    "error",
    /^The first pass that changes the result is B\. Of 3 pairs: 2 differ, 1 with/,
  ],
  [["inconclusive", "differ", "agree"], "error", /^The first pass found to change the result is B\./],
  [[undefined, "differ", "agree"], "error", /^Of 3 pairs: .*1 not yet compared$/],
  [["agree", "agree", "inconclusive"], "note", /1 without a verdict$/],
  [["agree", "agree", "agree"], "ok", /^Of 3 pairs: 3 with no difference found$/],
])("claims no more of a log than the verdicts %j show", (verdicts, tone, text) => {
  const rows = verdicts.map((verdict) => verdict && { reply: { status: "ok", diagnostics: [], verdict } as const });
  expect(summarizeTable(LOG, rows)).toEqual({ tone, text: expect.stringMatching(text) });
});
