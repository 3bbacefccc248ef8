// Picks an index, by a slider or by typing.
import type { ReactNode } from "react";
import { clamp } from "../../ui/clamp.ts";

interface Props {
  readonly label: string;
  readonly value: number;
  /** The value stays below this. */
  readonly count: number;
  readonly step?: number;
  readonly onChange: (value: number) => void;
}

export function IndexField({ label, value, count, step = 1, onChange }: Props): ReactNode {
  const common = {
    min: 0,
    max: count - 1,
    step,
    value,
    onChange: ({ target }: { target: HTMLInputElement }) =>
      onChange(clamp(Math.trunc(target.valueAsNumber) || 0, 0, count - 1)),
  };
  return (
    <span className="index-field">
      <label>
        {label} <input type="number" {...common} />
      </label>
      <input type="range" aria-label={`${label} slider`} {...common} />
    </span>
  );
}
