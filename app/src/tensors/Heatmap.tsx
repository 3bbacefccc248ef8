// A plane of a tensor as colours on a canvas, with the exact value under the pointer.
import { useLayoutEffect, useMemo, useRef, type ReactNode } from "react";
import type { Cursor } from "./cursor.ts";
import { fitGrid, heightForNumbers, type Size } from "./grid.ts";
import { axesOf, DIGIT_WIDTH, paint, type Picture } from "./paint.ts";
import { cellAt, indexAt } from "./plane.ts";
import { Surface, type Box } from "./Surface.tsx";
import { usePanZoom } from "./usePanZoom.ts";
import { useSize } from "./useSize.ts";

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
    const [width, height] = [Math.floor(size.width * devicePixelRatio), Math.floor(size.height * devicePixelRatio)];
    // Setting its size allocates the canvas anew, which a pan does not need.
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    const context = element.getContext("2d")!;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(left, TOP_MARGIN);
    paint(context, picture);
  }, [picture, size, left]);

  const { x, y } = picture;
  const indexUnder = ([across, down]: [number, number]): number | undefined =>
    indexAt(grid.plane, Math.floor(y.scale.invert(down)), Math.floor(x.scale.invert(across)));
  const boxOf = (index: number): Box => {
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
