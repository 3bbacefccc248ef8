// A plane of a tensor as colours on a canvas, with the exact value under the pointer.
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { type PixelSize, useSize } from "../ui/useSize.ts";
import type { Cursor } from "./cursor.ts";
import { fitGrid, heightForNumbers } from "./grid.ts";
import { axesOf, DIGIT_WIDTH, paint } from "./paint.ts";
import type { Picture } from "./picture.ts";
import { cellAt, indexAt } from "./plane.ts";
import { type PlotBox, Surface } from "./Surface.tsx";
import { usePanZoom } from "./usePanZoom.ts";

const TOP_MARGIN = 14;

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

function Plot(props: Props & { readonly size: PixelSize }): ReactNode {
  const { tensor, plane, colours, specials, touches, cursor, takesWheel, size } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const left = Math.ceil(String(plane.isLine ? plane.length : plane.rows).length * DIGIT_WIDTH) + 6;
  const plot = useMemo(
    () => ({ width: Math.max(1, size.width - left), height: Math.max(1, size.height - TOP_MARGIN) }),
    [size, left],
  );
  const grid = useMemo(() => fitGrid(plane, plot), [plane, plot]);
  const cursorCell = cellAt(grid.plane, cursor.index)!;
  const { transform, zoomBy } = usePanZoom(surface, grid, cursorCell, takesWheel);
  const picture = useMemo(
    (): Picture => ({ tensor, colours, specials, touches, plane: grid.plane, plot, ...axesOf(grid, plot, transform) }),
    [tensor, colours, specials, touches, grid, plot, transform],
  );

  useLayoutEffect(() => paint(blankContext(canvas.current!, size, left), picture), [picture, size, left]);

  const { x, y } = picture;
  const indexUnder = ([across, down]: [number, number]): number | undefined =>
    indexAt(grid.plane, Math.floor(y.scale.invert(down)), Math.floor(x.scale.invert(across)));
  const boxOf = (index: number): PlotBox => {
    const { row, column } = cellAt(grid.plane, index)!;
    return { left: x.scale(column), top: y.scale(row), width: x.step, height: y.step };
  };

  return (
    <>
      <div className="heatmap-plot">
        <canvas ref={canvas} style={size}>
          Heatmap of {tensor.name}. The table has its values.
        </canvas>
        <Surface
          ref={surface}
          tensor={tensor}
          plane={grid.plane}
          cursor={cursor}
          area={{ left, top: TOP_MARGIN, ...plot }}
          indexUnder={indexUnder}
          boxOf={boxOf}
        />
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

/** It measures in CSS pixels, from the corner of the plot. */
function blankContext(canvas: HTMLCanvasElement, size: PixelSize, left: number): CanvasRenderingContext2D {
  const [width, height] = [Math.floor(size.width * devicePixelRatio), Math.floor(size.height * devicePixelRatio)];
  // Setting its size allocates the canvas anew, which a pan does not need.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d")!;
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(left, TOP_MARGIN);
  return context;
}
