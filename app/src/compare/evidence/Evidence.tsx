// What a verdict rests on: the counterexample, the diff and the graphs.
import type { CompareView, FunctionRequest } from "@phiddle/protocol";
import { Tabs } from "radix-ui";
import { type ReactNode, Suspense } from "react";
import { create } from "zustand";
import { DetachedGraph } from "../../graph/DetachedGraph.tsx";
import { lazyComponent } from "../../ui/lazyComponent.ts";
import { checker, createQuery } from "../../workers/query.ts";
import type { PairResult } from "../scheduler.ts";
import { Counterexample } from "./Counterexample.tsx";
import { Sides } from "./Sides.tsx";
import "./evidence.css";

const DiffViewer = lazyComponent(async () => (await import("../../editor/DiffViewer.tsx")).DiffViewer);

const graphs = [0, 1].map(() => createQuery(checker, (engine, request: FunctionRequest) => engine.graph(request)));

/** The chosen tab, which is kept from pair to pair. */
const useShownView = create(() => "Counterexample");

interface Props {
  readonly row: PairResult;
  readonly view: CompareView;
  readonly sides: NonNullable<CompareView["sides"]>;
}

export function Evidence({ row: { reply }, view, sides }: Props): ReactNode {
  const inputs = reply.counterexample ?? reply.caveat?.counterexample;
  const names = [...(inputs ? ["Counterexample"] : []), "Diff", "Graphs"];
  const wanted = useShownView();
  return (
    <Tabs.Root
      className="evidence"
      value={names.includes(wanted) ? wanted : "Diff"}
      onValueChange={(name) => useShownView.setState(name)}
    >
      <Tabs.List className="tab-list" aria-label="Evidence">
        {names.map((name) => (
          <Tabs.Trigger key={name} className="tab" value={name}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {inputs && (
        <Tabs.Content value="Counterexample">
          <Counterexample inputs={inputs} names={reply.names ?? []} sides={sides} differing={view.differing ?? {}} />
        </Tabs.Content>
      )}
      <Tabs.Content value="Diff">
        <Suspense>
          <DiffViewer before={sides[0].text} after={sides[1].text} languages={[sides[0].language, sides[1].language]} />
        </Suspense>
      </Tabs.Content>
      <Tabs.Content value="Graphs">
        <Sides sides={sides}>{({ request }, index) => <DetachedGraph query={graphs[index]!} {...request} />}</Sides>
      </Tabs.Content>
    </Tabs.Root>
  );
}
