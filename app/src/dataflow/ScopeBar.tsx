// Chooses what is drawn: a block, or the slice of a value, such as each of the block's results in turn.
import type { DataflowChoice } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { Icon } from "../ui/Icon.tsx";
import { formatCount, plural } from "../ui/text.ts";
import type { FlowGraph } from "./FlowGraph.ts";

type Scope = NonNullable<DataflowChoice["scope"]>;

interface Props {
  readonly graph: FlowGraph;
  readonly subject: number;
  readonly scope: Scope;
  /** Why the block cannot be drawn whole. */
  readonly refusal: string | undefined;
  readonly onSubject: (node: number) => void;
  readonly onScope: (scope: Scope) => void;
}

export function ScopeBar({ graph, subject, scope, refusal, onSubject, onScope }: Props): ReactNode {
  const block = graph.blockOf(subject);
  const results = graph.resultsOf(block);
  const position = results.indexOf(subject);
  const [previous, next] = [results.findLast((node) => node < subject), results.find((node) => node > subject)];
  const caption = position < 0 ? graph.nodes[subject]!.key : `Result ${position + 1} of ${formatCount(results.length)}`;
  return (
    <>
      <div className="panel-bar">
        <button
          className="quiet"
          aria-pressed={scope === "block"}
          disabled={refusal !== undefined}
          title="Draw the whole block"
          onClick={() => onScope("block")}
        >
          Block
        </button>
        <button
          className="quiet"
          aria-pressed={scope === "value"}
          title="Draw what the selected value is computed from, and what uses it"
          onClick={() => onScope("value")}
        >
          Value
        </button>
        {graph.blocks.size > 1 && (
          <select
            aria-label="Block to draw"
            value={block}
            onChange={({ target }) => onSubject(graph.firstResult(target.value))}
          >
            {Array.from(graph.blocks.keys(), (name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        )}
        <span className="muted">
          {scope === "block" ? plural(graph.blocks.get(block)!.length, "operation") : caption}
        </span>
        {scope === "value" && (
          <>
            <button
              className="quiet"
              aria-label="Previous result"
              title="The block's previous result"
              disabled={previous === undefined}
              onClick={() => onSubject(previous!)}
            >
              <Icon name="back" />
            </button>
            <button
              className="quiet"
              aria-label="Next result"
              title="The block's next result"
              disabled={next === undefined}
              onClick={() => onSubject(next!)}
            >
              <Icon name="forward" />
            </button>
          </>
        )}
      </div>
      {refusal && <p className="dataflow-note muted">{refusal}</p>}
    </>
  );
}
