// The passes that changed the selected function, and what the chosen one did.
import type { PassChoice, StageSummary } from "@phiddle/protocol";
import { format, least } from "d3";
import { Tabs } from "radix-ui";
import { type ReactNode, useMemo } from "react";
import { NoFunction } from "../document/NoFunction.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { choosePass } from "../state/actions.ts";
import { useTarget } from "../state/inspection.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Staleness } from "../ui/Staleness.tsx";
import "./pipeline.css";
import { useIsCurrent, usePipeline } from "./queries.ts";
import { StageDetail } from "./StageDetail.tsx";

export function PipelinePanel(): ReactNode {
  const target = useTarget();
  const answer = usePipeline();
  const isCurrent = useIsCurrent(answer?.request);
  const chosen = useWorkspace(({ pass }) => pass);
  const stages = answer?.reply.stages;
  const stage = findStage(stages ?? [], chosen);
  const request = useMemo(() => answer && { ...answer.request, stage }, [answer, stage]);

  if (!target) return <NoFunction />;
  if (!answer || !request) return <p className="placeholder">Optimising…</p>;
  if (!stages) return <Explanation reply={answer.reply} source={request.source} />;
  return (
    <Staleness isStale={!isCurrent}>
      <Tabs.Root
        className="pipeline"
        orientation="vertical"
        value={String(stage)}
        onValueChange={(value) => choosePass({ name: stages[Number(value)]!.pass, stage: Number(value) })}
      >
        <Tabs.List className="pipeline-stages" aria-label="Stages">
          {stages.map((summary, index) => (
            <Tabs.Trigger key={index} value={String(index)} title={`${summary.instructions} instructions`}>
              <span className="pipeline-pass">{summary.pass}</span>
              <span className="muted">{describeSize(summary, stages[index - 1])}</span>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content className="pipeline-detail" value={String(stage)}>
          <StageDetail request={request} title={stage === 0 ? "before any pass" : `after ${stages[stage]!.pass}`} />
        </Tabs.Content>
      </Tabs.Root>
    </Staleness>
  );
}

/** The run of the chosen pass that is nearest to where it was. At first, the first pass. */
function findStage(stages: readonly StageSummary[], chosen: PassChoice | undefined): number {
  const wanted = chosen?.stage ?? 1;
  const runs = [...stages.keys()].filter((index) => stages[index]!.pass === chosen?.name);
  return least(runs, (index) => Math.abs(index - wanted)) ?? Math.min(wanted, stages.length - 1);
}

/** The number of instructions at first, and then how it changed. */
function describeSize({ instructions }: StageSummary, before: StageSummary | undefined): string {
  if (!before) return String(instructions);
  return instructions === before.instructions ? "" : format("+d")(instructions - before.instructions);
}
