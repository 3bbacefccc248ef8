// The values of a run: a card for each tensor, with single results above the cards and single inputs below.
import type { PlainValue, RunView, Tensor } from "@phiddle/engine/protocol";
import { useState, type ReactNode } from "react";
import { textAt } from "./elements.ts";
import { TensorCard } from "./TensorCard.tsx";
import { ValueHeading } from "./ValueHeading.tsx";
import "./tensors.css";

type Value = Tensor | PlainValue;

const needsCard = (value: Value): boolean => value.kind === "tensor" && value.elements.length > 1;

/** A card keeps its slice and zoom from run to run while this stays the same. */
const keyOf = (tensor: Tensor): string => `${tensor.name} ${tensor.shape.join()}`;

function singleText(value: Value): string {
  if (value.kind === "plain") return value.text;
  return value.elements.length === 0 ? "no elements" : textAt(value, 0);
}

export function ValueList({ values }: { readonly values: RunView["values"] }): ReactNode {
  const [enlarged, setEnlarged] = useState<string>();
  const singles = values.filter((value) => !needsCard(value));
  const tensors = values.filter((value) => value.kind === "tensor").filter(needsCard);
  return (
    <div className="values">
      <Singles values={singles.filter((value) => value.role !== "input")} />
      <div className="values-cards">
        {tensors.map((tensor) => {
          const key = keyOf(tensor);
          const isEnlarged = key === enlarged;
          const toggle = (): void => setEnlarged(isEnlarged ? undefined : key);
          return <TensorCard key={key} tensor={tensor} isEnlarged={isEnlarged} onToggleEnlarged={toggle} />;
        })}
      </div>
      <Singles values={singles.filter((value) => value.role === "input")} />
    </div>
  );
}

function Singles({ values }: { readonly values: readonly Value[] }): ReactNode {
  if (values.length === 0) return null;
  return (
    <ul className="values-singles">
      {values.map((value) => (
        <li key={value.name} aria-label={value.name}>
          <ValueHeading value={value} /> <code className="value-text">{singleText(value)}</code>
        </li>
      ))}
    </ul>
  );
}
