// One tensor, as a heatmap or a table, a slice at a time.
import type { Tensor } from "@phiddle/engine/protocol";
import { useMemo, useState, type ReactNode } from "react";
import { useTheme } from "../theme/store.ts";
import { summarize } from "./elements.ts";
import { Heatmap } from "./Heatmap.tsx";
import { IndexField } from "./IndexField.tsx";
import { Legend } from "./Legend.tsx";
import { colourScale } from "./palette.ts";
import { planeOf, slicedAxes } from "./plane.ts";
import { TensorTable } from "./TensorTable.tsx";
import { ValueHeading } from "./ValueHeading.tsx";

const ENLARGE_ICON = "M7 1h4v4M11 1L7 5M5 11H1V7M1 11l4-4";
const SHRINK_ICON = "M11 5H7V1M11 1L7 5M1 7h4v4M1 11l4-4";

interface Props {
  /** Its shape must stay the same for as long as the card lives. */
  readonly tensor: Tensor;
  readonly isEnlarged: boolean;
  readonly onToggleEnlarged: () => void;
}

export function TensorCard({ tensor, isEnlarged, onToggleEnlarged }: Props): ReactNode {
  const axes = slicedAxes(tensor);
  const [subscripts, setSubscripts] = useState(axes.map(() => 0));
  const [showsTable, setShowsTable] = useState(false);
  const theme = useTheme((state) => state.theme);
  const summary = useMemo(() => summarize(tensor), [tensor]);
  const colours = useMemo(() => colourScale(summary.statistics, theme), [summary, theme]);
  const plane = useMemo(() => planeOf(tensor, subscripts), [tensor, subscripts]);

  return (
    <figure className={isEnlarged ? "tensor is-enlarged" : "tensor"} aria-label={tensor.name}>
      <div className="tensor-head">
        <ValueHeading value={tensor} />
        <button className="quiet" aria-pressed={showsTable} onClick={() => setShowsTable(!showsTable)}>
          Table
        </button>
        <button
          className="quiet"
          aria-label="Enlarge"
          title="Enlarge"
          aria-pressed={isEnlarged}
          onClick={onToggleEnlarged}
        >
          <svg width="12" height="12" aria-hidden>
            <path d={isEnlarged ? SHRINK_ICON : ENLARGE_ICON} />
          </svg>
        </button>
      </div>
      <div className="tensor-fields">
        {axes.map((axis, place) => (
          <IndexField
            key={axis}
            label={`Axis ${axis}`}
            value={subscripts[place]!}
            count={tensor.shape[axis]!}
            onChange={(subscript) => setSubscripts(subscripts.with(place, subscript))}
          />
        ))}
      </div>
      {showsTable ? (
        <TensorTable tensor={tensor} plane={plane} />
      ) : (
        <Heatmap tensor={tensor} plane={plane} colours={colours} takesWheel={isEnlarged} />
      )}
      <Legend dtype={tensor.dtype} summary={summary} colours={colours} />
    </figure>
  );
}
