// One stage: as a diff against the stage before, or as its graph.
import type { StageRequest } from "@phiddle/protocol";
import { type ReactNode, Suspense, useState } from "react";
import { shallow } from "zustand/shallow";
import { DetachedGraph } from "../graph/DetachedGraph.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { chooseComparison, showPanel } from "../state/actions.ts";
import { openVisit } from "../state/documents.ts";
import { useIsOfShownText, useSelectedFunction } from "../state/inspection.ts";
import type { FunctionKey } from "../state/workspace.ts";
import { lazyComponent } from "../ui/lazyComponent.ts";
import { Staleness } from "../ui/Staleness.tsx";
import { useQuery } from "../workers/query.ts";
import { stageGraphs, stageTexts } from "./queries.ts";

const DiffViewer = lazyComponent(async () => (await import("../editor/DiffViewer.tsx")).DiffViewer);

const VIEWS = ["Diff", "Graph"] as const;

interface Props {
  readonly request: StageRequest;
  /** Such as `after licm`. */
  readonly title: string;
}

export function StageDetail({ request, title }: Props): ReactNode {
  const [view, setView] = useState<(typeof VIEWS)[number]>("Diff");
  const answer = useQuery(stageTexts, request);
  const isCurrent = shallow(answer?.request, request);
  const selected = useSelectedFunction();
  const isOfSource = useIsOfShownText(request) && selected?.name === request.function;

  function content(): ReactNode {
    if (!answer) return <p className="placeholder">Printing…</p>;
    const { before, after, module } = answer.reply;
    if (!after || !module) return <Explanation reply={answer.reply} source={answer.request.source} />;
    if (view === "Graph") {
      return <DetachedGraph query={stageGraphs} source={module} function={answer.request.function} />;
    }
    return <DiffViewer before={before ?? after} after={after} />;
  }

  function compare(): void {
    chooseComparison({ basis: "stage", picks: { first: request.function, stage: request.stage } });
    showPanel("Compare");
  }

  function open(text: string, { name, signature }: FunctionKey): void {
    openVisit({ kind: "stage", in: "visit", text, function: name, signature, title }, "Results");
  }

  const module = isCurrent && isOfSource ? answer?.reply.module : undefined;
  return (
    <>
      <div className="panel-bar">
        {VIEWS.map((name) => (
          <button key={name} className="quiet" aria-pressed={name === view} onClick={() => setView(name)}>
            {name}
          </button>
        ))}
        <span className="muted">{title}</span>
        <button onClick={compare}>Compare with the source</button>
        <button disabled={!module} onClick={() => open(module!, selected!)}>
          Open in editor
        </button>
      </div>
      <Staleness isStale={!isCurrent}>
        <Suspense>{content()}</Suspense>
      </Staleness>
    </>
  );
}
