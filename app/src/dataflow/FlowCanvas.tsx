// The drawing of a def-use graph. It is told what to mark, and knows nothing of the debugger or the editor.
import type { FlowNode, TracedNode, ValueView } from "@phiddle/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { arrowPath, roundedPath, widened } from "../graph/geometry.ts";
import { Camera } from "../graph/view/Camera.ts";
import { ZoomButtons } from "../graph/view/ZoomButtons.tsx";
import { type CardActions, FlowCard } from "./FlowCard.tsx";
import type { Side } from "./FlowGraph.ts";
import type { FlowLayout } from "./useFlowLayout.ts";
import "../graph/graph.css";

/** Around the watched node. It clears the zoom buttons. */
const MARGIN = 56;

/** Nodes go by their index. */
export interface FlowMarks {
  readonly picked?: number;
  /** The operation that runs next. */
  readonly current?: number;
  /** What is to stay in view. */
  readonly watched?: number;
  /** Nodes of other blocks are drawn as visitors. */
  readonly block?: string;
  readonly trace?: ReadonlyMap<number, TracedNode>;
  readonly liveValue?: (node: FlowNode) => ValueView | undefined;
}

interface Props {
  readonly layout: FlowLayout;
  readonly marks: FlowMarks;
  readonly actions: CardActions;
}

const classes = (base: string, states: Readonly<Record<string, boolean | undefined>>): string =>
  [base, ...Object.keys(states).filter((state) => states[state])].join(" ");

export function FlowCanvas({ layout, marks, actions }: Props): ReactNode {
  const { graph, shown, cards, placed } = layout;
  const { picked, current, watched, block, trace, liveValue } = marks;
  const svg = useRef<SVGSVGElement>(null);
  const content = useRef<SVGGElement>(null);
  const camera = useRef<Camera>(null);

  useEffect(() => {
    camera.current ??= new Camera(svg.current!, content.current!, () => undefined);
    camera.current.show(placed);
  }, [placed]);

  useEffect(() => {
    const box = placed.nodes.find((node) => node.block.id === watched);
    camera.current!.keepInView(box ? [widened(box, MARGIN), box] : []);
  }, [placed, watched]);

  const showMore = (node: number, side: Side): void => {
    camera.current!.hold(graph.nodes[node]!.key);
    actions.showMore(node, side);
  };
  const countHidden = (node: number, side: Side): number =>
    graph.neighbours(node, side).filter((other) => !shown.has(other)).length;

  return (
    <>
      <svg
        ref={svg}
        className={classes("graph-canvas", { "is-tracing": trace !== undefined })}
        role="application"
        aria-label={`Data flow of ${graph.function}`}
        tabIndex={-1}
      >
        <g ref={content}>
          {placed.edges.map(({ from, to, isBack, points }) => {
            const { height, frameHeight } = cards.get(from)!;
            const start = { x: points[0]!.x, y: points[0]!.y - height + frameHeight };
            const states = {
              "is-back": isBack,
              "is-related": from === picked || to === picked,
              "is-current": to === current,
              "is-traced": trace?.get(to)?.operands.includes(from),
            };
            return (
              <g key={`${from} ${to}`} className={classes("flow-edge", states)}>
                <path className="graph-stroke" d={roundedPath([start, ...points.slice(1)])} />
                <path className="graph-tip" d={arrowPath(points.at(-1)!, "down")} />
              </g>
            );
          })}
          {placed.nodes.map((box) => {
            const index = box.block.id;
            const node = graph.nodes[index]!;
            const value = liveValue?.(node);
            const states = {
              "is-picked": index === picked,
              "is-current": index === current,
              "is-changed": value?.isChanged,
              "is-visitor": node.block === undefined || (block !== undefined && node.block !== block),
              "is-traced": trace?.has(index),
            };
            return (
              <FlowCard
                key={node.key}
                {...{ index, node, box, value }}
                card={cards.get(index)!}
                tracedLanes={trace?.get(index)?.lanes}
                hidden={{ operands: countHidden(index, "operands"), users: countHidden(index, "users") }}
                className={classes("flow-node", states)}
                actions={{ ...actions, showMore }}
              />
            );
          })}
        </g>
      </svg>
      <div className="graph-tools">
        <ZoomButtons camera={camera} />
        <button className="quiet" onClick={() => camera.current!.fit()}>
          Fit
        </button>
      </div>
    </>
  );
}
