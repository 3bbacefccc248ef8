// The inputs that are single numbers, in a row above the results, where they are quick to change.
import type { ReactNode } from "react";
import { isOneNumber, ScalarField } from "./fields/ScalarField.tsx";
import { entriesOf, type Input, useInputs } from "./useInputs.ts";
import "./scalar-strip.css";

const MAX_FIELDS = 8;

export function ScalarStrip(): ReactNode {
  const { inputs = [], scope } = useInputs() ?? {};
  const scalars = inputs.flatMap(andItsEntries).filter(isOneNumber);
  if (scalars.length === 0) return null;
  return (
    <fieldset key={scope} className="scalar-strip" aria-label="Scalar inputs">
      {scalars.slice(0, MAX_FIELDS).map((input) => (
        <ScalarField key={input.name} input={input} caption={input.name} />
      ))}
      <span className="muted">
        {scalars.length > MAX_FIELDS ? `${scalars.length - MAX_FIELDS} more in Inputs` : "Edit and press Enter"}
      </span>
    </fieldset>
  );
}

function andItsEntries(input: Input): Input[] {
  return [input, ...entriesOf(input).flatMap(andItsEntries)];
}
