// One tensor, as a heatmap, a line or a table, a slice at a time.
import { stridesOf, type Tensor, type Touch } from "@phiddle/engine/protocol";
import { useMemo, useState, type ReactNode } from "react";
import { useTheme } from "../theme/store.ts";
import { useFollow, type Cursor } from "./cursor.ts";
import { statisticsAtEnds, summarize } from "./elements.ts";
import { Heatmap } from "./Heatmap.tsx";
import { IndexField } from "./IndexField.tsx";
import { Legend } from "./Legend.tsx";
import { LinePlot } from "./LinePlot.tsx";
import { colourScale, extentOf } from "./palette.ts";
import { planeOf, slicedAxes, subscriptOf } from "./plane.ts";
import { TensorTable } from "./TensorTable.tsx";
import { ValueHeading } from "./ValueHeading.tsx";
import { overlapping } from "./view/reinterpret.ts";
import { PLAIN_VIEW, useViewed, type View } from "./view/useViewed.ts";
import { ViewMenu } from "./view/ViewMenu.tsx";

const ENLARGE_ICON = "M7 1h4v4M11 1L7 5M5 11H1V7M1 11l4-4";
const SHRINK_ICON = "M11 5H7V1M11 1L7 5M1 7h4v4M1 11l4-4";

interface Props {
  /** Its shape must stay the same for as long as the card lives. */
  readonly tensor: Tensor;
  /** While stepping: the tensor at the end of the run. The colours span its first and last values too, and so hold still. */
  readonly final?: Tensor;
  /** In a comparison: the other side's. The colours span both, so that equal values look alike. */
  readonly peer?: Tensor;
  readonly touches: readonly Touch[];
  readonly onAsk?: (index: number) => void;
  readonly isLargest: boolean;
  readonly isEnlarged: boolean;
  readonly onToggleEnlarged: () => void;
}

export function TensorCard({
  tensor: source,
  final,
  peer,
  touches: sourceTouches,
  onAsk,
  isLargest,
  isEnlarged,
  onToggleEnlarged,
}: Props): ReactNode {
  const [view, setView] = useState(PLAIN_VIEW);
  const changeView = (change: Partial<View>): void => setView({ ...view, ...change });
  const viewing = useViewed(source, view);
  const { tensor, version, problem } = viewing;
  const count = tensor.elements.length;
  const sourceCount = source.elements.length;
  const touches = useMemo(
    () =>
      sourceTouches.map((touch) => ({
        ...touch,
        indices: touch.indices.flatMap((touched) => overlapping(touched, sourceCount, count)),
      })),
    [sourceTouches, sourceCount, count],
  );

  const [place, moveTo] = useState(0);
  const index = Math.min(place, count - 1);
  useFollow(touches.at(-1)?.indices[0], moveTo);
  const cursor: Cursor = {
    index,
    moveTo,
    ask: onAsk && ((asked) => onAsk(overlapping(asked, count, sourceCount)[0]!)),
  };

  const theme = useTheme((state) => state.theme);
  const summary = summarize(tensor);
  const others = [...(final ? statisticsAtEnds(final) : []), peer && summarize(peer).statistics];
  const { min, max } = extentOf([summary.statistics, ...(tensor.elements === source.elements ? others : [])]);
  const colours = useMemo(() => colourScale({ min, max }, count, theme), [min, max, count, theme]);
  const plane = useMemo(() => planeOf(tensor, index, view.axes), [tensor, index, view.axes]);
  const form = view.form === "line" && !plane.isLine ? "heatmap" : view.form;
  // A page or a zoom means nothing in another layout.
  const layout = [plane.rows, plane.columns, plane.rowStride, plane.columnStride].join();
  const drawing = { tensor, plane, touches, cursor };
  const slice = (axis: number, subscript: number): void =>
    moveTo(index + (subscript - subscriptOf(tensor, index, axis)) * stridesOf(tensor)[axis]!);

  return (
    <figure className={isEnlarged ? "tensor is-enlarged" : "tensor"} aria-label={tensor.name} data-largest={isLargest}>
      <div className="tensor-head">
        <ValueHeading value={tensor} />
        <button
          className="quiet"
          aria-pressed={form === "table"}
          onClick={() => changeView({ form: form === "table" ? "heatmap" : "table" })}
        >
          Table
        </button>
        <ViewMenu source={source} viewing={viewing} view={view} onChange={changeView} />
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
        {version !== "after" && <b>{version === "before" ? "Before the run" : "Difference: after − before"}</b>}
        {problem && <span className="view-problem">{problem}</span>}
        {slicedAxes(tensor, view.axes).map((axis) => (
          <IndexField
            key={axis}
            label={`Axis ${axis}`}
            value={subscriptOf(tensor, index, axis)}
            count={tensor.shape[axis]!}
            onChange={(subscript) => slice(axis, subscript)}
          />
        ))}
      </div>
      {form === "table" && <TensorTable key={layout} {...drawing} />}
      {form === "line" && <LinePlot {...drawing} extent={{ min, max }} />}
      {form === "heatmap" && (
        <Heatmap key={layout} {...drawing} colours={colours} oddities={summary.oddities} takesWheel={isEnlarged} />
      )}
      <Legend dtype={tensor.dtype} summary={summary} colours={colours} />
    </figure>
  );
}
