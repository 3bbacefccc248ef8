// One pair: its verdict, and under that the counterexample, the diff or the graphs.
import type { ReactNode } from "react";
import { Evidence } from "./Evidence.tsx";
import { Fault } from "./Fault.tsx";
import { Pager } from "./Pager.tsx";
import type { Order, Plan } from "./plan.ts";
import type { Progress } from "./useProgress.ts";
import { VerdictBanner } from "./VerdictBanner.tsx";

interface Props extends Progress {
  readonly order: Order;
  readonly plan: Plan;
  readonly open: number;
}

export function Detail({ order, plan: { pairs }, open, rows, evidence, again, isStopped }: Props): ReactNode {
  const row = rows[open];
  const view = row && evidence?.row === row ? evidence.view : undefined;
  const isFaulty = row && row.reply.status !== "ok";
  return (
    <>
      {pairs.length > 1 && <Pager pairs={pairs} open={open} />}
      {!row && <p className="placeholder">{isStopped ? "Stopped." : "Comparing…"}</p>}
      {isFaulty && <Fault reply={row.reply} order={order} />}
      {row && !isFaulty && <VerdictBanner order={order} row={row} index={open} isSearching={again?.index === open} />}
      {row && view?.sides && <Evidence row={row} view={view} sides={view.sides} />}
      {view && !view.sides && !isFaulty && <Fault reply={view} order={order} />}
    </>
  );
}
