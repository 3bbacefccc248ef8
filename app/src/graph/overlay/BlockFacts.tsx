// An overlay's findings about one block, in words. Each name leads to its place in the graph.
import type { BlockAnalysis, Graph, GraphBlock, LiveValue } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { plural } from "../../ui/text.ts";
import { shownName } from "../layout/scene.ts";
import { blocksById, type Place, resultsOf } from "../navigate/places.ts";
import type { Analysis } from "./useAnalysis.ts";

const MAX_NAMES = 200;

interface Name {
  readonly text: string;
  readonly place?: Place;
}

interface Fact {
  readonly term: string;
  /** The class that marks the same blocks in the drawing. */
  readonly mark?: string;
  readonly remark?: string;
  readonly names: readonly Name[];
}

function dominanceFacts(graph: Graph, block: GraphBlock, facts: BlockAnalysis): Fact[] {
  const blocks = blocksById(graph);
  const named = (ids: readonly number[]): Name[] =>
    ids.map((id) => ({ text: shownName(blocks.get(id)!), place: { block: blocks.get(id)! } }));
  const phiLines = new Set(graph.phiEdges.map(({ phi }) => phi.line));
  const phis = block.lines.filter(({ id }) => phiLines.has(id)).flatMap(resultsOf);
  const whyPhis = `What is set there reaches here on only some paths, so ${phis.join(", ")} must choose.`;
  const hasPhis = phis.length > 0 && facts.frontierOf.length > 0;
  return [
    { term: "Immediate dominator", names: named(block.dominator === undefined ? [] : [block.dominator]) },
    { term: "Dominates", mark: "is-dominated", remark: plural(facts.dominated.length, "other block"), names: [] },
    { term: "Frontier", mark: "is-frontier", names: named(facts.frontier) },
    { term: "In the frontier of", names: named(facts.frontierOf), remark: hasPhis ? whyPhis : undefined },
  ];
}

function livenessFacts(graph: Graph, { liveIn, liveOut }: BlockAnalysis): Fact[] {
  const places = new Map<number | undefined, Place>(
    graph.blocks.flatMap((block) => block.lines.map((line) => [line.id, { block, line }] as const)),
  );
  const named = ({ name, line }: LiveValue): Name => ({ text: name, place: places.get(line) });
  return [
    { term: "Live in", names: liveIn.map(named) },
    { term: "Live out", names: liveOut.map(named) },
  ];
}

interface Props {
  readonly graph: Graph;
  readonly analysis: Analysis;
  readonly onPick: (place: Place) => void;
}

export function BlockFacts({ graph, analysis: { kind, block, facts }, onPick }: Props): ReactNode {
  const rows = facts && (kind === "dominators" ? dominanceFacts(graph, block, facts) : livenessFacts(graph, facts));
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls
    <section className="graph-facts" aria-label="Analysis of a block" data-kind={kind} tabIndex={0}>
      <p>
        <code>{shownName(block)}</code>{" "}
        <span className="muted">{block.isReachable ? "Click a block to ask about it." : "is unreachable."}</span>
      </p>
      <dl>
        {rows?.map(({ term, mark, remark, names }) => (
          <div key={term}>
            <dt className={mark}>{term}</dt>
            <dd>
              <Names names={names} onPick={onPick} />
              <span>{remark ?? (names.length === 0 && "none")}</span>
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Names({ names, onPick }: { readonly names: readonly Name[] } & Pick<Props, "onPick">): ReactNode {
  const shown = names.slice(0, MAX_NAMES).map(({ text, place }) =>
    place ? (
      <button key={`${text} ${place.line?.id}`} className="quiet" onClick={() => onPick(place)}>
        {text}
      </button>
    ) : (
      <code key={text}>{text}</code>
    ),
  );
  return [...shown, names.length > MAX_NAMES && `and ${names.length - MAX_NAMES} more`];
}
