// One pair: a pager to its neighbours, its verdict, and under that the counterexample, the diff or the graphs.
import type { Pair } from "@phiddle/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { CompareError } from "../CompareError.tsx";
import { Evidence } from "../evidence/Evidence.tsx";
import type { CompareSetup, PairPlan } from "../plan.ts";
import type { CompareProgress } from "../useProgress.ts";
import { VerdictBanner } from "./VerdictBanner.tsx";
import { openPair } from "./VerdictTable.tsx";
import "./pager.css";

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

function Pager({ pairs, open }: { readonly pairs: readonly Pair[]; readonly open: number }): ReactNode {
  const back = useRef<HTMLButtonElement>(null);
  // The row that had the keyboard has just been hidden.
  useEffect(() => {
    if (document.activeElement?.closest(".verdicts")) back.current!.focus();
  }, []);
  const neighbour = (name: string, icon: IconName, pair: Pair | undefined): ReactNode => (
    <button className="quiet" aria-label={name} title={name} disabled={!pair} onClick={() => openPair(pair)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div className="panel-bar compare-pager">
      <button ref={back} className="quiet" onClick={() => openPair(undefined)}>
        <Icon name="back" />
        All pairs
      </button>
      <code title={pairs[open]!.title}>{pairs[open]!.title}</code>
      {neighbour("Previous pair", "back", pairs[open - 1])}
      <small className="muted">
        {open + 1} of {pairs.length}
      </small>
      {neighbour("Next pair", "forward", pairs[open + 1])}
    </div>
  );
}
