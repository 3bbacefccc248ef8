// One pair: its verdict, and under that the counterexample, the diff or the graphs.
import type { CompareView, FunctionRequest, Language, Pair, SideView } from "@phiddle/engine/protocol";
import { Tabs } from "radix-ui";
import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { create } from "zustand";
import { DetachedGraph } from "../pipeline/DetachedGraph.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { checker, createQuery } from "../workers/query.ts";
import { Counterexample } from "./Counterexample.tsx";
import { Fault } from "./Fault.tsx";
import type { Order, Plan } from "./plan.ts";
import { Sides } from "./Sides.tsx";
import type { Progress } from "./useProgress.ts";
import type { Row } from "./verdicts.ts";
import { VerdictBanner } from "./VerdictBanner.tsx";
import { openPair } from "./VerdictTable.tsx";

const DiffViewer = lazy(() => import("../pipeline/DiffViewer.tsx"));

const graphs = [0, 1].map(() =>
  createQuery(checker, (workbench, request: FunctionRequest) => workbench.graph(request)),
);

/** It stays from pair to pair. */
const useShownView = create(() => "Counterexample");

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

interface EvidenceProps {
  readonly row: Row;
  readonly view: CompareView;
  readonly sides: NonNullable<CompareView["sides"]>;
}

function Evidence({ row: { reply }, view, sides }: EvidenceProps): ReactNode {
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
          <DiffViewer
            before={sides[0].text}
            after={sides[1].text}
            languages={[languageOf(sides[0]), languageOf(sides[1])]}
          />
        </Suspense>
      </Tabs.Content>
      <Tabs.Content value="Graphs">
        <Sides sides={sides}>{({ request }, index) => <DetachedGraph query={graphs[index]!} {...request} />}</Sides>
      </Tabs.Content>
    </Tabs.Root>
  );
}

/** A definition in LLVM IR begins with `define`, or with the comments before that. */
const languageOf = ({ text }: SideView): Language => (/^\s*(?:;|define\b)/.test(text) ? "llvm" : "mlir");
