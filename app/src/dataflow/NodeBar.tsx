// Under the drawing: where the traced lane comes from, or the picked node's value, and what can be asked of that node.
import {
  elementCount,
  type FlowNode,
  type LaneChoice,
  type Move,
  type TracedNode,
  type ValueView,
} from "@phiddle/protocol";
import type { ReactNode } from "react";
import { spanLocator } from "../document/positions.ts";
import { move, useMoment } from "../state/session.ts";
import { shownText, useWorkspace } from "../state/workspace.ts";
import { Icon } from "../ui/Icon.tsx";
import type { FlowGraph } from "./FlowGraph.ts";
import { traceText } from "./traceText.ts";

interface Props {
  readonly graph: FlowGraph;
  readonly picked: number | undefined;
  readonly current: number | undefined;
  readonly lane: LaneChoice | undefined;
  readonly trace: ReadonlyMap<number, TracedNode> | undefined;
  readonly liveValue: (node: FlowNode) => ValueView | undefined;
  readonly onTrace: (node: number, lane: number | undefined) => void;
}

const HINT = "Click a node for its source, or a lane for its origin. Double-click for a node's own slice.";

export function NodeBar({ graph, picked, current, lane, trace, liveValue, onTrace }: Props): ReactNode {
  const isDebugging = useMoment() !== undefined;
  const node = picked === undefined ? undefined : graph.nodes[picked];
  const value = node && liveValue(node);
  const laneCount = node?.shape && elementCount(node.shape);

  /** To where a value was computed, if it has been, and else to the operation's nearest run. */
  function moveTo({ span, block }: FlowNode): Move {
    if (isDebugging && value) return { kind: "definition", value: value.name };
    const line = spanLocator(shownText(useWorkspace.getState()))(span).startLineNumber;
    const isBehind = current !== undefined && picked! < current && graph.nodes[current]!.block === block;
    return { kind: "line", line, direction: isBehind ? "backward" : "forward" };
  }

  return (
    <div className="panel-bar dataflow-foot">
      <p aria-live="polite">
        {trace ? (
          traceText(graph.nodes, [...trace.values()])
        ) : node ? (
          <code>{value ? `${value.name} = ${value.text}` : node.text || node.name}</code>
        ) : (
          <span className="muted">{HINT}</span>
        )}
      </p>
      {trace && (
        <button
          className="quiet"
          aria-label="Stop tracing"
          title="Stop tracing"
          onClick={() => onTrace(trace.keys().next().value!, undefined)}
        >
          <Icon name="close" />
        </button>
      )}
      {laneCount && (
        <input
          type="number"
          aria-label="Lane to trace"
          placeholder="Lane"
          min={0}
          max={laneCount - 1}
          value={lane?.node === node.key ? lane.index : ""}
          onChange={({ target }) =>
            target.validity.valid && onTrace(picked!, target.value ? target.valueAsNumber : undefined)
          }
        />
      )}
      {node?.line !== undefined && (
        <button
          title="Take the debugger to this operation"
          disabled={picked === current}
          onClick={() => move(moveTo(node))}
        >
          Go there
        </button>
      )}
    </div>
  );
}
