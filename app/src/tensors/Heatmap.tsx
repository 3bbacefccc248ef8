// A plane of a tensor as colours on a canvas, with the exact value under the pointer.
import { elementName, numberText } from "@phiddle/engine/protocol";
import { pointer } from "d3";
import { useLayoutEffect, useMemo, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from "react";
import { moveByArrow, type Cursor } from "./cursor.ts";
import { textAt } from "./elements.ts";
import { fitGrid, heightForNumbers, type Size } from "./grid.ts";
import { axesOf, DIGIT_WIDTH, paint, type Picture } from "./paint.ts";
import { cellAt, indexAt, type Cell } from "./plane.ts";
import { usePanZoom } from "./usePanZoom.ts";
import { useSize } from "./useSize.ts";

const TOP_MARGIN = 14;
const TIP_HEIGHT = 40;

interface Props extends Omit<Picture, "plot" | "x" | "y"> {
  readonly cursor: Cursor;
  readonly takesWheel: boolean;
}

export function Heatmap(props: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  return (
    <div ref={frame} className="heatmap" style={{ minHeight: TOP_MARGIN + heightForNumbers(props.plane) }}>
      {size && <Plot {...props} size={size} />}
    </div>
  );
}

function Plot({
  tensor,
  plane,
  colours,
  oddities,
  touches,
  cursor,
  takesWheel,
  size,
}: Props & { readonly size: Size }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const [point, setPoint] = useState<[number, number]>();
  const [usesKeys, setUsesKeys] = useState(false);
  const left = Math.ceil(String(plane.isLine ? plane.length : plane.rows).length * DIGIT_WIDTH) + 6;
  const plot = useMemo(
    () => ({ width: Math.max(1, size.width - left), height: Math.max(1, size.height - TOP_MARGIN) }),
    [size, left],
  );
  const grid = useMemo(() => fitGrid(plane, plot), [plane, plot]);
  const cursorCell = cellAt(grid.plane, cursor.index)!;
  const { transform, zoomBy } = usePanZoom(surface, grid, cursorCell, takesWheel);
  const picture = useMemo(
    (): Picture => ({ tensor, colours, oddities, touches, plane: grid.plane, plot, ...axesOf(grid, plot, transform) }),
    [tensor, colours, oddities, touches, grid, plot, transform],
  );

  useLayoutEffect(() => {
    const element = canvas.current!;
    // Setting its size also clears the canvas and its state.
    element.width = size.width * devicePixelRatio;
    element.height = size.height * devicePixelRatio;
    const context = element.getContext("2d")!;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(left, TOP_MARGIN);
    paint(context, picture);
  }, [picture, size, left]);

  const onClick = (event: MouseEvent): void => {
    const { row, column } = cellUnder(picture, pointer(event, event.currentTarget));
    const index = indexAt(grid.plane, row, column);
    if (index === undefined) return;
    cursor.moveTo(index);
    cursor.ask?.(index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    moveByArrow(event, grid.plane, cursor);
    if (event.defaultPrevented) setUsesKeys(true);
    if (event.key === "Enter" && !event.ctrlKey && !event.metaKey) cursor.ask?.(cursor.index);
  };
  const pointed = usesKeys ? cursorCell : point && cellUnder(picture, point);

  return (
    <>
      <div className="heatmap-plot">
        <canvas ref={canvas} style={size}>
          Heatmap of {tensor.name}. The table has its values.
        </canvas>
        {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- it has keys of its own */}
        <div
          ref={surface}
          className="heatmap-surface"
          style={{ left, top: TOP_MARGIN, ...plot }}
          role="application"
          aria-label={`Elements of ${tensor.name}. Arrows choose one, and Enter goes to the store that wrote it.`}
          tabIndex={0}
          onClick={onClick}
          onKeyDown={onKeyDown}
          onFocus={(event) => setUsesKeys(event.target.matches(":focus-visible"))}
          onBlur={() => setUsesKeys(false)}
          onPointerMove={(event) => {
            setUsesKeys(false);
            setPoint(pointer(event, event.currentTarget));
          }}
          onPointerLeave={() => setPoint(undefined)}
        >
          {pointed && <Readout picture={picture} cell={pointed} canAsk={cursor.ask !== undefined} />}
        </div>
      </div>
      <div className="heatmap-tools">
        <button
          className="quiet"
          aria-label={`Zoom out of ${tensor.name}`}
          disabled={transform.k <= 1}
          onClick={() => zoomBy(1 / 2)}
        >
          −
        </button>
        <button className="quiet" aria-label={`Zoom into ${tensor.name}`} onClick={() => zoomBy(2)}>
          +
        </button>
      </div>
    </>
  );
}

function cellUnder({ x, y }: Picture, [left, top]: [number, number]): Cell {
  return { row: Math.floor(y.scale.invert(top)), column: Math.floor(x.scale.invert(left)) };
}

interface ReadoutProps {
  readonly picture: Picture;
  readonly cell: Cell;
  readonly canAsk: boolean;
}

function Readout({ picture, cell: { row, column }, canAsk }: ReadoutProps): ReactNode {
  const { tensor, plane, plot, x, y } = picture;
  const index = indexAt(plane, row, column);
  if (index === undefined) return null;
  const before = tensor.before?.[index];
  const left = Math.min(Math.max(x.scale(column + 0.5), 0), plot.width);
  const isAbove = y.scale(row) > TIP_HEIGHT;
  const top = y.scale(isAbove ? row : row + 1);
  // The tip slides from one side of the cell to the other, and so never leaves the plot.
  const translate = `${(-100 * left) / plot.width}% ${isAbove ? "calc(-100% - 6px)" : "6px"}`;
  return (
    <>
      <div
        className="heatmap-cursor"
        style={{ left: x.scale(column), top: y.scale(row), width: x.step, height: y.step }}
      />
      <code role="tooltip" style={{ left, top, translate }}>
        {elementName(tensor, index)} = <b>{textAt(tensor, index)}</b>
        {before !== undefined && <span className="muted"> (was {numberText(tensor.dtype, before)})</span>}
        {canAsk && <small className="muted">Click or Enter: go to its store</small>}
      </code>
    </>
  );
}
