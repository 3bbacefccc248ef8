// One pair: its verdict, and under that the counterexample, the diff or the graphs.
import type { ReactNode } from "react";
import { Evidence } from "./Evidence.tsx";
import { CompareError } from "./Fault.tsx";
import { Pager } from "./Pager.tsx";
import type { CompareSetup, PairPlan } from "./plan.ts";
import type { CompareProgress } from "./useProgress.ts";
import { VerdictBanner } from "./VerdictBanner.tsx";

interface Props extends CompareProgress {
  readonly setup: CompareSetup;
  readonly plan: PairPlan;
  readonly open: number;
}

export function PairDetail({ setup, plan: { pairs }, open, rows, evidence, rerun, isStopped }: Props): ReactNode {
  const row = rows[open];
  const view = row && evidence?.row === row ? evidence.view : undefined;
  const hasFailed = row && row.reply.status !== "ok";
  return (
    <>
      {pairs.length > 1 && <Pager pairs={pairs} open={open} />}
      {!row && <p className="placeholder">{isStopped ? "Stopped." : "Comparing…"}</p>}
      {hasFailed && <CompareError reply={row.reply} setup={setup} />}
      {row && !hasFailed && <VerdictBanner setup={setup} row={row} index={open} isSearching={rerun?.index === open} />}
      {row && view?.sides && <Evidence row={row} view={view} sides={view.sides} />}
      {view && !view.sides && !hasFailed && <CompareError reply={view} setup={setup} />}
    </>
  );
}
