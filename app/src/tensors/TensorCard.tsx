// One tensor, as a heatmap or a table, a slice at a time.
import { stridesOf, type Tensor, type Touch } from "@phiddle/engine/protocol";
import { useMemo, useState, type ReactNode } from "react";
import { useTheme } from "../theme/store.ts";
import { useFollow, type Cursor } from "./cursor.ts";
import { statisticsAtEnds, summarize } from "./elements.ts";
import { Heatmap } from "./Heatmap.tsx";
import { IndexField } from "./IndexField.tsx";
import { Legend } from "./Legend.tsx";
import { colourScale, extentOf } from "./palette.ts";
import { planeOf, slicedAxes, subscriptOf } from "./plane.ts";
import { TensorTable } from "./TensorTable.tsx";
import { ValueHeading } from "./ValueHeading.tsx";

const ENLARGE_ICON = "M7 1h4v4M11 1L7 5M5 11H1V7M1 11l4-4";
const SHRINK_ICON = "M11 5H7V1M11 1L7 5M1 7h4v4M1 11l4-4";

interface Props {
  /** Its shape must stay the same for as long as the card lives. */
  readonly tensor: Tensor;
  /** While stepping: the tensor at the end of the run. The colours span its first and last values too, and so hold still. */
  readonly final?: Tensor;
  readonly touches: readonly Touch[];
  readonly onAsk?: (index: number) => void;
  readonly isLargest: boolean;
  readonly isEnlarged: boolean;
  readonly onToggleEnlarged: () => void;
}

export function TensorCard({
  tensor,
  final,
  touches,
  onAsk,
  isLargest,
  isEnlarged,
  onToggleEnlarged,
}: Props): ReactNode {
  const [index, moveTo] = useState(0);
  useFollow(touches.at(-1)?.indices[0], moveTo);
  const cursor: Cursor = { index, moveTo, ask: onAsk };
  const [showsTable, setShowsTable] = useState(false);
  const theme = useTheme((state) => state.theme);
  const summary = useMemo(() => summarize(tensor), [tensor]);
  const ends = useMemo(() => (final ? statisticsAtEnds(final) : []), [final]);
  const { min, max } = extentOf([summary.statistics, ...ends]);
  const count = tensor.elements.length;
  const colours = useMemo(() => colourScale({ min, max }, count, theme), [min, max, count, theme]);
  const plane = useMemo(() => planeOf(tensor, index), [tensor, index]);
  const slice = (axis: number, subscript: number): void =>
    moveTo(index + (subscript - subscriptOf(tensor, index, axis)) * stridesOf(tensor)[axis]!);

  return (
    <figure className={isEnlarged ? "tensor is-enlarged" : "tensor"} aria-label={tensor.name} data-largest={isLargest}>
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
        {slicedAxes(tensor).map((axis) => (
          <IndexField
            key={axis}
            label={`Axis ${axis}`}
            value={subscriptOf(tensor, index, axis)}
            count={tensor.shape[axis]!}
            onChange={(subscript) => slice(axis, subscript)}
          />
        ))}
      </div>
      {showsTable ? (
        <TensorTable tensor={tensor} plane={plane} touches={touches} cursor={cursor} />
      ) : (
        <Heatmap
          tensor={tensor}
          plane={plane}
          colours={colours}
          oddities={summary.oddities}
          touches={touches}
          cursor={cursor}
          takesWheel={isEnlarged}
        />
      )}
      <Legend dtype={tensor.dtype} summary={summary} colours={colours} />
    </figure>
  );
}
