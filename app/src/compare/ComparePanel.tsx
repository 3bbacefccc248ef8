// Did a transformation change the result? What to compare, and then a table of verdicts or the detail of one pair.
import { type ReactNode, Suspense, useState } from "react";
import { NoFunction } from "../document/NoFunction.tsx";
import { useTarget } from "../state/inspection.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Icon } from "../ui/Icon.tsx";
import { lazyComponent } from "../ui/lazyComponent.ts";
import { Staleness } from "../ui/Staleness.tsx";
import { CompareError } from "./CompareError.tsx";
import { parametersOf } from "./plan.ts";
import { resume } from "./scheduler.ts";
import { BasisPicker, BasisPrompt, PickMenu } from "./setup/Choices.tsx";
import { Limits, useLimitCount } from "./setup/Limits.tsx";
import { type CompareProgress, useProgress } from "./useProgress.ts";
import { PairDetail } from "./verdict/PairDetail.tsx";
import { VerdictTable } from "./verdict/VerdictTable.tsx";
import "./compare.css";

const SecondText = lazyComponent(async () => (await import("./setup/SecondText.tsx")).SecondText);

export function ComparePanel(): ReactNode {
  const progress = useProgress();
  const target = useTarget();
  const hasSecondText = useWorkspace(({ comparison }) => comparison.basis === "text");
  const [isTextFolded, setTextFolded] = useState(false);
  const [areLimitsShown, showLimits] = useState(false);
  const { plan, open, isStale } = progress;
  const names = plan ? parametersOf(plan, open) : [];
  const limitCount = useLimitCount(names);
  if (!target && !hasSecondText) return <NoFunction />;

  const problems = isStale ? undefined : plan?.second?.diagnostics;
  return (
    <div className="compare">
      <div className="panel-bar compare-bar">
        {plan && <BasisPicker plan={plan} />}
        {plan?.menu && <PickMenu menu={plan.menu} />}
        <PairsDone {...progress} />
        {plan?.basis && (
          <button
            className="quiet compare-limit"
            aria-expanded={areLimitsShown}
            onClick={() => showLimits(!areLimitsShown)}
          >
            {limitCount > 0 ? `Inputs limited (${limitCount})` : "Limit inputs"}
            <Icon name="chevron" />
          </button>
        )}
      </div>
      {plan?.basis && areLimitsShown && <Limits names={names} />}
      {hasSecondText && (
        <Suspense>
          <SecondText
            problems={problems}
            language={plan?.second?.language}
            isFolded={isTextFolded}
            onFold={setTextFolded}
          />
        </Suspense>
      )}
      <Staleness isStale={isStale} reason={isStale && plan?.pairs.length ? "Out of date." : undefined}>
        <div className="compare-outcome" inert={isStale}>
          <Findings {...progress} />
        </div>
      </Staleness>
    </div>
  );
}

function PairsDone({ rows, isStale, isBusy, isStopped }: CompareProgress): ReactNode {
  const done = rows.filter(Boolean).length;
  if (isStopped && (isStale || done < rows.length)) {
    return (
      <button className="compare-activity" onClick={resume}>
        Resume
      </button>
    );
  }
  if (!isBusy || isStale || done === rows.length || rows.length < 2) return null;
  return (
    <span className="compare-activity muted">
      {done} of {rows.length}
      <progress aria-label="Pairs compared" max={rows.length} value={done} />
    </span>
  );
}

function Findings(progress: CompareProgress): ReactNode {
  const { setup, plan, rows, open, isStopped } = progress;
  if (!setup || !plan) return <p className="placeholder">{isStopped ? "Stopped." : "Looking for pairs…"}</p>;
  if (plan.failure) return <CompareError reply={plan.failure} setup={setup} />;
  if (!plan.basis) return <BasisPrompt plan={plan} />;
  if (plan.pairs.length === 0) return null;
  return (
    <>
      {plan.pairs.length > 1 && <VerdictTable plan={plan} rows={rows} open={open} />}
      {open !== undefined && <PairDetail {...progress} setup={setup} plan={plan} open={open} />}
    </>
  );
}
