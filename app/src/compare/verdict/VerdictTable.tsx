// A verdict for every pair, filled in as they come. A row opens its detail.
import type { Pair } from "@phiddle/protocol";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { chooseComparison } from "../../state/actions.ts";
import { Icon } from "../../ui/Icon.tsx";
import { pairKeyOf, type PairPlan } from "../plan.ts";
import type { PairResult } from "../scheduler.ts";
import { findFirstBadPass, groundsOf, labelOf, summarizeTable } from "./wording.ts";
import "./verdict-table.css";
import "./verdict.css";

/** A long title loses its middle, because the names in a test often differ only at their ends. */
const KEPT_CHARACTERS = 16;

interface Props {
  readonly plan: PairPlan;
  readonly rows: readonly (PairResult | undefined)[];
  /** While a pair is open the table is hidden. Afterwards the keyboard is back on its row. */
  readonly open: number | undefined;
}

export const openPair = (pair: Pair | undefined): void => chooseComparison({ pair: pair && pairKeyOf(pair) });

export function VerdictTable({ plan, rows, open }: Props): ReactNode {
  const { tone, text } = summarizeTable(plan, rows);
  const badPass = findFirstBadPass(plan, rows);
  const body = useRef<HTMLTableSectionElement>(null);
  const lastOpen = useRef(open);
  useEffect(() => {
    if (open === undefined) body.current!.rows[lastOpen.current ?? -1]?.querySelector("button")!.focus();
    lastOpen.current = open;
  }, [open]);

  return (
    <div className="verdicts" hidden={open !== undefined}>
      <div className="verdict" data-tone={tone}>
        <h2>
          <Icon name={tone} />
          {text}
        </h2>
        {badPass !== undefined && (
          <p className="verdict-actions">
            <button onClick={() => openPair(plan.pairs[badPass])}>Show what it changed</button>
          </p>
        )}
      </div>
      <div className="verdicts-rows">
        <table aria-label="Verdicts">
          <thead>
            <tr className="caption">
              <th scope="col">{plan.basis === "passes" ? "Pass" : "Pair"}</th>
              <th scope="col">Verdict</th>
              <th scope="col">Grounds</th>
            </tr>
          </thead>
          <tbody ref={body}>
            {plan.pairs.map((pair, index) => (
              <VerdictRow key={index} pair={pair} row={rows[index]} />
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

const VerdictRow = memo(function VerdictRow({
  pair,
  row,
}: {
  readonly pair: Pair;
  readonly row?: PairResult;
}): ReactNode {
  const verdict = row && labelOf(row.reply);
  const reason = row && groundsOf(row.reply);
  return (
    <tr data-tone={verdict?.tone} onClick={() => openPair(pair)}>
      <th scope="row">
        <button title={pair.title} aria-label={pair.title}>
          <span>{pair.title.slice(0, -KEPT_CHARACTERS)}</span>
          {pair.title.slice(-KEPT_CHARACTERS)}
        </button>
      </th>
      <td>
        {verdict ? (
          <span className="verdicts-label">
            <Icon name={verdict.tone} />
            {verdict.text}
          </span>
        ) : (
          <span className="muted">Not yet compared</span>
        )}
      </td>
      <td className="muted" title={reason}>
        {reason}
      </td>
    </tr>
  );
});
