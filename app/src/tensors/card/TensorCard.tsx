// One tensor, as a heatmap, a line or a table, a slice at a time.
import { stridesOf, type Tensor, type Touch } from "@phiddle/protocol";
import { type ReactNode, useMemo, useState } from "react";
import { useTheme } from "../../theme/store.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useCursor } from "../cursor.ts";
import { statisticsAtEnds, summarizeTensor } from "../elements.ts";
import { colourScale, valueRangeOf } from "../palette.ts";
import { planeOf, slicedAxes, subscriptOf } from "../plane.ts";
import { Heatmap } from "../plots/Heatmap.tsx";
import { LinePlot } from "../plots/LinePlot.tsx";
import { ValueHeading } from "../ValueHeading.tsx";
import { PLAIN_VIEW, useViewed, type View } from "../view/view.ts";
import { ViewMenu } from "../view/ViewMenu.tsx";
import { IndexField } from "./IndexField.tsx";
import { Legend } from "./Legend.tsx";
import { TensorTable } from "./TensorTable.tsx";
import "./card.css";

export interface CardProps {
  /** Its shape must stay the same for as long as the card lives. */
  readonly tensor: Tensor;
  /** While stepping: the tensor at the end of the run. The colours span its first and last values too, and so hold still. */
  readonly final?: Tensor;
  /**
   * A tensor that shares the colour scale, so that equal values look alike: the other side's in a comparison, or the
   * same buffer before or after the run.
   */
  readonly peer?: Tensor;
  /** The card shows what an output held before the run. */
  readonly isStart?: boolean;
  /** The debugger's step, while the run has not ended. */
  readonly step?: number;
  readonly touches: readonly Touch[];
  readonly onAsk?: (index: number) => void;
  readonly isLargest: boolean;
  readonly isEnlarged: boolean;
  readonly onToggleEnlarged: () => void;
}

export function TensorCard(props: CardProps): ReactNode {
  const { tensor: source, final, peer, isStart, step, onAsk, isLargest, isEnlarged, onToggleEnlarged } = props;
  const [view, setView] = useState(PLAIN_VIEW);
  const changeView = (change: Partial<View>): void => setView({ ...view, ...change });
  const viewing = useViewed(source, view);
  const { tensor, problem } = viewing;
  const version = isStart && viewing.version === "after" ? "before" : viewing.version;
  const count = tensor.elements.length;
  const { touches, cursor } = useCursor(source, tensor, props.touches, onAsk);
  const { index, moveTo } = cursor;

  const theme = useTheme((state) => state.theme);
  const summary = summarizeTensor(tensor);
  const isAsStored = tensor.elements === source.elements;
  const others = [...(final ? statisticsAtEnds(final) : []), peer && summarizeTensor(peer).statistics];
  const { min, max } = valueRangeOf([summary.statistics, ...(isAsStored ? others : [])]);
  const colours = useMemo(() => colourScale({ min, max }, count, theme), [min, max, count, theme]);
  const plane = useMemo(() => planeOf(tensor, index, view.axes), [tensor, index, view.axes]);
  const form = view.form === "line" && !plane.isLine ? "heatmap" : view.form;
  // A page or a zoom means nothing in another layout.
  const layout = [plane.rows, plane.columns, plane.rowStride, plane.columnStride].join();
  const drawing = { tensor, plane, touches, cursor };
  const slice = (axis: number, subscript: number): void =>
    moveTo(index + (subscript - subscriptOf(tensor, index, axis)) * stridesOf(tensor)[axis]!);

  return (
    <figure
      className={isEnlarged ? "tensor is-enlarged" : "tensor"}
      aria-label={isStart ? `${tensor.name} before the run` : tensor.name}
      data-largest={isLargest}
    >
      <div className="tensor-head">
        <ValueHeading value={tensor} final={final} />
        <div className="tensor-buttons">
          <button
            className="quiet"
            aria-pressed={form === "table"}
            onClick={() => changeView({ form: form === "table" ? "heatmap" : "table" })}
          >
            Table
          </button>
          <ViewMenu
            source={source}
            viewing={viewing}
            view={view}
            onChange={changeView}
            exported={{ tensor, version, step: version === "before" ? undefined : step }}
          />
          <button
            className="quiet"
            aria-label="Enlarge"
            title="Enlarge"
            aria-pressed={isEnlarged}
            onClick={onToggleEnlarged}
          >
            <Icon name={isEnlarged ? "shrink" : "enlarge"} />
          </button>
        </div>
      </div>
      <div className="tensor-fields">
        {version === "before" && <b>Before the run</b>}
        {version === "difference" && <b>Difference: after − before</b>}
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
        <Heatmap
          key={layout}
          {...drawing}
          colours={colours}
          specials={summary.specials}
          takesWheel={isEnlarged}
          hasPeer={peer !== undefined}
        />
      )}
      <Legend dtype={tensor.dtype} summary={summary} colours={colours} />
    </figure>
  );
}
