// The verdict on one pair, in the engine's own words, and what the user can do about it.
import type { ReactNode } from "react";
import { diagnosticKey } from "../../problems/problems.ts";
import { allowReordering } from "../../state/run.ts";
import { Icon } from "../../ui/Icon.tsx";
import { asSentence } from "../../ui/text.ts";
import { CompareWarning } from "../CompareError.tsx";
import type { CompareSetup } from "../plan.ts";
import { type PairResult, rerunSearch } from "../scheduler.ts";
import { keepToOrdinary } from "../setup/Limits.tsx";
import { detailOf, groundsOf, isReorderingEffect, KIND_TITLES, labelOf } from "./wording.ts";
import "./verdict.css";

/** Each further search tries this many times as many inputs. */
const GROWTH = 10;
const MIN_TRIALS = 1000;

interface Props {
  readonly setup: CompareSetup;
  readonly row: PairResult;
  readonly index: number;
  readonly isSearching: boolean;
}

export function VerdictBanner({ setup, row, index, isSearching }: Props): ReactNode {
  const { reply, edited } = row;
  const isReplay = row.replayed !== undefined;
  const { summary, difference, caveat, exhaustive, diagnostics } = reply;
  const { tone, text } = labelOf(reply);
  const trials = GROWTH * Math.max(row.trials ?? 0, reply.trials ?? 0, MIN_TRIALS);
  // The fault of a counterexample is shown with its side.
  const warnings = diagnostics.filter(({ severity }) => severity === (difference ? "note" : "warning"));
  return (
    <div className="verdict" data-tone={tone}>
      <h2>
        <Icon name={tone} />
        <span className="verdict-summary">{summary}</span>
        {difference && <span className="verdict-kind">{text}</span>}
      </h2>
      <p className="verdict-actions">
        {isReorderingEffect(difference?.kind) && (
          <button title="Turns on Reorder float reductions, in the settings" onClick={() => allowReordering(true)}>
            Allow reordering
          </button>
        )}
        {difference?.isUnusual && (
          <button title="For kernels whose callers never pass such an argument" onClick={() => keepToOrdinary(true)}>
            Ordinary arguments only
          </button>
        )}
        {(isReplay || (!difference && !exhaustive)) && (
          <button disabled={isSearching} onClick={() => rerunSearch({ index, trials: isReplay ? undefined : trials })}>
            {isSearching && <Icon name="busy" />}
            {isReplay ? "Search anew" : "Try more inputs"}
          </button>
        )}
      </p>
      {difference && <p>{asSentence(detailOf(difference))}</p>}
      {isReplay && <p className="muted">These inputs came with the link, and no others were tried.</p>}
      {edited === reply && <p className="muted">For this, your edits under Inputs were kept fixed.</p>}
      {edited && edited !== reply && <p className="muted">With your edits under Inputs: {groundsOf(edited)}.</p>}
      {warnings.map((warning) => (
        <CompareWarning key={diagnosticKey(warning)} diagnostic={warning} setup={setup} />
      ))}
      {caveat && (
        <p className="verdict-caveat">
          <strong>Caveat: if {caveat.condition}.</strong> {KIND_TITLES[caveat.difference.kind]}:{" "}
          {caveat.difference.text}. <span className="muted">The verdict does not count such inputs.</span>
        </p>
      )}
    </div>
  );
}
