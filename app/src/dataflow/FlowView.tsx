// Chooses the part of a def-use graph to draw, and ties it to the editor's selection and the debugger's position.
import type { DataflowChoice } from "@phiddle/protocol";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { revealSpan } from "../editor/reveal.ts";
import { chooseDataflow } from "../state/actions.ts";
import type { FunctionTarget } from "../state/inspection.ts";
import { selectValue, useChosenFrame, useSelection } from "../state/session.ts";
import { useWorkspace } from "../state/workspace.ts";
import { formatCount } from "../ui/text.ts";
import { FlowCanvas } from "./FlowCanvas.tsx";
import type { CardActions } from "./FlowCard.tsx";
import type { FlowGraph } from "./FlowGraph.ts";
import { NodeBar } from "./NodeBar.tsx";
import { useTrace, useValues } from "./queries.ts";
import { ScopeBar } from "./ScopeBar.tsx";
import { useFlowLayout } from "./useFlowLayout.ts";

/** A block of up to so many nodes is drawn whole at first. */
const SMALL_BLOCK = 20;
const MAX_BLOCK = 500;
/** How many of a trace's nodes are added to the drawing unasked. */
const TRACED_NODES = 40;

interface Props {
  readonly graph: FlowGraph;
  readonly target: FunctionTarget;
  /** The graph is of the text in the editor, so its lines and spans mean something. */
  readonly isCurrent: boolean;
}

export function FlowView({ graph, target, isCurrent }: Props): ReactNode {
  const choice = useWorkspace(({ dataflow }) => (dataflow?.function === graph.function ? dataflow : undefined));
  const subject = graph.find(choice?.subject) ?? graph.firstResult();
  const block = graph.blockOf(subject);
  const whole = graph.wholeBlock(block);
  const isTooLarge = whole.size > MAX_BLOCK;
  const scope = isTooLarge ? "value" : (choice?.scope ?? (whole.size <= SMALL_BLOCK ? "block" : "value"));
  const keyOf = (node: number): string => graph.nodes[node]!.key;
  const title = `${graph.function} ${scope} ${scope === "block" ? block : keyOf(subject)}`;

  const trace = useTrace(target, choice?.lane);
  const [opened, setOpened] = useState({ title, keys: [] as string[] });
  const openedKeys = opened.title === title ? opened.keys : [];
  const shown = new Set([
    ...(scope === "block" ? whole : graph.slice(subject)),
    ...openedKeys.flatMap((key) => graph.find(key) ?? []),
    ...[...(trace?.keys() ?? [])].slice(0, TRACED_NODES),
  ]);
  const { layout, failure, isPending } = useFlowLayout({ graph, title, shown });

  const frame = useChosenFrame();
  const selection = useSelection(({ value }) => value);
  const nodeAt = (place: typeof selection): number | undefined =>
    isCurrent && place?.function === graph.function ? graph.atLine(place.line) : undefined;
  const [current, selected] = [nodeAt(frame), nodeAt(selection)];
  const liveValue = useValues(graph.function);
  // A parameter has no line, so the page's selection cannot hold it.
  const [clicked, setClicked] = useState<{ key: string; selection: typeof selection }>();
  const picked = clicked && clicked.selection === selection ? graph.find(clicked.key) : selected;
  const watched = useLatest(picked, current);

  const choose = (node: number, change?: Partial<DataflowChoice>): void =>
    chooseDataflow({ function: graph.function, subject: keyOf(node), scope: choice?.scope, ...change });
  const follow = useEffectEvent((node: number | undefined, isStep: boolean) => {
    if (node !== undefined && !shown.has(node)) choose(isStep ? graph.downstreamOf(node) : node);
  });
  useEffect(() => follow(current, true), [current]);
  useEffect(() => follow(selected, false), [selected]);

  function pick(node: number): void {
    const { key, line, span } = graph.nodes[node]!;
    if (!isCurrent) return;
    const value = line === undefined ? undefined : { function: graph.function, line };
    selectValue(value);
    setClicked({ key, selection: value });
    revealSpan(span, "select");
  }
  function traceLane(node: number, index: number | undefined): void {
    choose(subject, { lane: index === undefined ? undefined : { node: keyOf(node), index } });
  }
  const actions: CardActions = {
    pick,
    focusOn: (node) => choose(node, { scope: "value" }),
    trace(node, index) {
      pick(node);
      traceLane(node, choice?.lane?.node === keyOf(node) && choice.lane.index === index ? undefined : index);
    },
    showMore: (node, side) => setOpened({ title, keys: [...openedKeys, ...graph.more(node, side, shown).map(keyOf)] }),
  };
  const focused = picked !== undefined && shown.has(picked) ? picked : undefined;
  const marks = {
    picked: focused,
    current,
    trace,
    liveValue,
    block,
    watched: watched !== undefined && shown.has(watched) ? watched : subject,
  };

  return (
    <div className="dataflow">
      <ScopeBar
        {...{ graph, subject, scope }}
        refusal={
          isTooLarge
            ? `This block has ${formatCount(whole.size)} nodes, and at most ${MAX_BLOCK} are drawn whole.`
            : undefined
        }
        onSubject={choose}
        onScope={(wanted) => choose(focused ?? subject, { scope: wanted, lane: choice?.lane })}
      />
      <div className="graph" aria-busy={isPending}>
        <div className="graph-stage">
          {layout ? (
            <FlowCanvas layout={layout} marks={layout.graph === graph ? marks : {}} actions={actions} />
          ) : (
            <p className="placeholder">{isPending ? "Laying out the data flow…" : failure}</p>
          )}
        </div>
      </div>
      <NodeBar
        {...{ graph, current, trace, liveValue }}
        picked={isCurrent ? focused : undefined}
        lane={choice?.lane}
        onTrace={traceLane}
      />
    </div>
  );
}

/** Whichever of the two was the last to change to a node. */
function useLatest(first: number | undefined, second: number | undefined): number | undefined {
  const [seen, setSeen] = useState({ first, second, latest: second ?? first });
  if (first !== seen.first || second !== seen.second) {
    setSeen({ first, second, latest: second === seen.second ? (first ?? second) : (second ?? first) });
  }
  return seen.latest;
}
