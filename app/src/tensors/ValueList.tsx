// The values of a run: a card for each tensor, with single results above the cards and single inputs below.
import type { Tensor, Touch } from "@phiddle/protocol";
import { greatest } from "d3";
import { type ReactNode, useState } from "react";
import { arrange, type RunValue } from "./arrange.ts";
import { type CardProps, TensorCard } from "./card/TensorCard.tsx";
import { textAt } from "./elements.ts";
import { accessByIndex, touchesOf } from "./touches.ts";
import { ValueHeading } from "./ValueHeading.tsx";
import { versionOf } from "./view/view.ts";
import "./elements.css";
import "./list.css";

/** A card keeps its view, slice and zoom from run to run while this stays the same. */
const keyOf = (tensor: Tensor): string =>
  `${tensor.name} ${tensor.dtype} ${tensor.shape.join()} ${tensor.isColumnMajor}`;

const starts = new WeakMap<Tensor, Tensor>();

/** What an output started from, as the input that it also is. */
function startOf(output: Tensor): Tensor {
  if (!starts.has(output)) starts.set(output, { ...versionOf(output, "before").tensor, role: "input" });
  return starts.get(output)!;
}

const sameNamed = (wanted: RunValue, values: readonly RunValue[]): Tensor | undefined =>
  values.filter((value) => value.kind === "tensor").find(({ name }) => name === wanted.name);

interface Props {
  readonly values: readonly RunValue[];
  /** The values at the end of the run, as far as they are known. They fix the order and the colours. */
  readonly finals: readonly RunValue[];
  /** In a comparison: the values of the other side. */
  readonly peers?: readonly RunValue[];
  /** The debugger's step, while the run has not ended. */
  readonly step?: number;
  readonly touches: readonly Touch[];
  readonly onAsk?: (tensor: string, index: number) => void;
}

export function ValueList({ values, finals, peers = [], step, touches, onAsk }: Props): ReactNode {
  const [enlarged, setEnlarged] = useState<string>();
  const { above, cards, below } = arrange(values, finals);
  const largest = greatest(cards, ({ elements }) => elements.length);
  const enlarging = (key: string): Pick<CardProps, "isEnlarged" | "onToggleEnlarged"> => ({
    isEnlarged: key === enlarged,
    onToggleEnlarged: () => setEnlarged(key === enlarged ? undefined : key),
  });
  const startCard = (output: Tensor): ReactNode => {
    const key = `${keyOf(output)} before`;
    return (
      <TensorCard
        key={key}
        tensor={startOf(output)}
        isStart
        peer={output}
        touches={[]}
        isLargest={false}
        {...enlarging(key)}
      />
    );
  };
  const card = (tensor: Tensor): ReactNode => {
    const key = keyOf(tensor);
    const final = sameNamed(tensor, finals);
    return (
      <TensorCard
        key={key}
        tensor={tensor}
        final={final === tensor ? undefined : final}
        peer={sameNamed(tensor, peers) ?? (final?.isRead ? startOf(final) : undefined)}
        step={step}
        touches={touchesOf(tensor.name, touches)}
        onAsk={onAsk && ((index) => onAsk(tensor.name, index))}
        isLargest={tensor === largest}
        {...enlarging(key)}
      />
    );
  };
  return (
    <div className="values">
      <Singles values={above} finals={finals} touches={touches} onAsk={onAsk} />
      <div className="values-cards">
        {cards.flatMap((tensor) => {
          const final = sameNamed(tensor, finals);
          return final?.isRead && peers.length === 0 ? [card(tensor), startCard(final)] : [card(tensor)];
        })}
      </div>
      <Singles values={below} finals={finals} touches={touches} onAsk={onAsk} />
    </div>
  );
}

function Singles({ values, finals, touches, onAsk }: Props): ReactNode {
  if (values.length === 0) return null;
  const content = (value: RunValue): ReactNode => {
    const access = accessByIndex(touchesOf(value.name, touches)).get(0);
    if (value.kind === "plain") return <span data-access={access}>{value.text}</span>;
    if (value.elements.length === 0) return "no elements";
    return (
      <button
        className="element"
        title="Go to the store that wrote it"
        data-access={access}
        onClick={() => onAsk?.(value.name, 0)}
      >
        {textAt(value, 0)}
      </button>
    );
  };
  return (
    <ul className="values-singles">
      {values.map((value) => (
        <li key={value.name} aria-label={value.name}>
          <ValueHeading value={value} final={sameNamed(value, finals)} />{" "}
          <code className="value-text">{content(value)}</code>
          {value.kind === "tensor" && value.isRead && <span className="muted">from {textAt(startOf(value), 0)}</span>}
        </li>
      ))}
    </ul>
  );
}
