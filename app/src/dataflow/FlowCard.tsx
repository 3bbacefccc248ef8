// One node of the drawing: its name, type and operation, then its lanes, or else its value where its edges leave.
/* oxlint-disable jsx-a11y/prefer-tag-over-role -- SVG has no button element */
import type { FlowNode, ValueView } from "@phiddle/protocol";
import { range } from "d3";
import type { ReactNode, SVGProps } from "react";
import { translate } from "../graph/drawing/svg.ts";
import type { Box } from "../graph/geometry.ts";
import { type Card, fitValue, INSET, ROW_HEIGHT, SMALL_COLUMN_WIDTH } from "./cards.ts";
import type { Side } from "./FlowGraph.ts";

export interface CardActions {
  readonly pick: (node: number) => void;
  readonly focusOn: (node: number) => void;
  readonly trace: (node: number, lane: number) => void;
  readonly showMore: (node: number, side: Side) => void;
}

interface Props {
  readonly index: number;
  readonly node: FlowNode;
  readonly card: Card;
  readonly box: Box;
  readonly value: ValueView | undefined;
  readonly tracedLanes: readonly number[] | undefined;
  /** How many of its neighbours are not drawn. */
  readonly hidden: Readonly<Record<Side, number>>;
  readonly className: string;
  readonly actions: CardActions;
}

const middleOf = (row: number): number => INSET.y + (row + 0.5) * ROW_HEIGHT;

function buttonOf(label: string, press: () => void): SVGProps<SVGGElement> {
  return {
    role: "button",
    tabIndex: 0,
    "aria-label": label,
    onClick: press,
    onKeyDown: ({ key }) => (key === "Enter" || key === " ") && press(),
  };
}

export function FlowCard(props: Props): ReactNode {
  const { index, node, card, box, value, className, actions } = props;
  return (
    <g className={className} transform={translate(box)} data-node={node.key}>
      <g
        className="flow-body"
        {...buttonOf(node.key, () => actions.pick(index))}
        onDoubleClick={() => actions.focusOn(index)}
      >
        <title>{node.text || `${node.name}: ${node.type}`}</title>
        <rect className="flow-frame" width={box.width} height={card.frameHeight} rx={card.lanes ? 2 : 5} />
        <text className="flow-name" x={INSET.x} y={middleOf(0)}>
          {card.name}
        </text>
        <text className="flow-type" x={box.width - INSET.x} y={middleOf(0)}>
          {card.type}
        </text>
        {card.rows.map((tokens, row) => (
          <text key={row} className="graph-row" x={INSET.x} y={middleOf(card.name ? row + 1 : row)}>
            {tokens.map(({ kind, text }, position) => (
              <tspan key={position} className={`is-${kind}`}>
                {text}
              </tspan>
            ))}
          </text>
        ))}
      </g>
      {card.lanes ? (
        <Lanes {...props} />
      ) : (
        value && <ValueTag value={value} top={card.frameHeight + 3} room={box.width} />
      )}
      <MoreButton {...props} side="operands" />
      <MoreButton {...props} side="users" />
    </g>
  );
}

function ValueTag({ value, top, room }: { value: ValueView; top: number; room: number }): ReactNode {
  const text = fitValue(value.text, Math.floor((room - 24) / SMALL_COLUMN_WIDTH));
  const width = text.length * SMALL_COLUMN_WIDTH + 10;
  return (
    <g className="flow-value" data-flaw={value.flaw?.kind} transform={translate({ x: room / 2, y: top })}>
      <title>{value.flaw ? `${value.text}: ${value.flaw.reason}` : value.text}</title>
      <rect x={-width / 2} width={width} height={14} rx={7} />
      <text y={7}>{text}</text>
    </g>
  );
}

/** A cell shows its lane's number until there is a value. The keyboard chooses a lane in the panel's bar. */
function Lanes({ index, node, card, box, value, tracedLanes, actions }: Props): ReactNode {
  const { count, perRow, columns } = card.lanes!;
  const width = box.width / perRow;
  return range(count).map((lane) => {
    const text = value?.details[lane]?.text;
    const corner = { x: (lane % perRow) * width, y: card.textHeight + Math.floor(lane / perRow) * ROW_HEIGHT };
    return (
      <g
        key={lane}
        className={tracedLanes?.includes(lane) ? "flow-lane is-traced" : "flow-lane"}
        data-known={text !== undefined}
        data-flaw={text === "poison" || text === "undef" ? text : undefined}
        transform={translate(corner)}
        {...buttonOf(`Lane ${lane} of ${node.name}`, () => actions.trace(index, lane))}
        tabIndex={-1}
      >
        <title>{`${node.name}[${lane}]${text === undefined ? "" : ` = ${text}`}. Click to see where it comes from.`}</title>
        <rect width={width} height={ROW_HEIGHT} />
        <text x={width / 2} y={ROW_HEIGHT / 2}>
          {text === undefined ? `[${lane}]` : fitValue(text, columns)}
        </text>
      </g>
    );
  });
}

function MoreButton({ index, node, card, box, hidden, actions, side }: Props & { readonly side: Side }): ReactNode {
  if (hidden[side] === 0) return undefined;
  const label = `Show more ${side} of ${node.key}`;
  const text = `+${hidden[side]}`;
  const width = text.length * SMALL_COLUMN_WIDTH + 8;
  const corner = { x: box.width - width + 4, y: side === "operands" ? -12 : card.frameHeight - 2 };
  return (
    <g className="flow-more" transform={translate(corner)} {...buttonOf(label, () => actions.showMore(index, side))}>
      <title>{label}</title>
      <rect width={width} height={14} rx={4} />
      <text x={width / 2} y={7}>
        {text}
      </text>
    </g>
  );
}
