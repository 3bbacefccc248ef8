// A plane of a tensor as colours on a canvas that pans and zooms, with the exact value under the pointer.
import { type D3ZoomEvent, select, zoom, zoomIdentity, zoomTransform, type ZoomTransform } from "d3";
import { type ReactNode, type RefObject, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { type PixelSize, useSize } from "../../ui/browser/useSize.ts";
import { clamp } from "../../ui/clamp.ts";
import type { Cursor } from "../cursor.ts";
import { cellAt, type GridCell, indexAt } from "../plane.ts";
import { type CellGrid, fitGrid, fitPairedGrid, heightForNumbers, ROOMY_CELL } from "./grid.ts";
import { axesOf, DIGIT_WIDTH, paint, type Picture } from "./paint.ts";
import { type PlotBox, Surface } from "./Surface.tsx";

const TOP_MARGIN = 14;

interface Props extends Omit<Picture, "plot" | "x" | "y"> {
  readonly cursor: Cursor;
  readonly takesWheel: boolean;
  /** It is to be compared with the heatmap of another card. */
  readonly hasPeer: boolean;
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
  const { tensor, plane, colours, specials, touches, cursor, takesWheel, hasPeer, size } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const left = Math.ceil(String(plane.isLine ? plane.length : plane.rows).length * DIGIT_WIDTH) + 6;
  const plot = useMemo(
    () => ({ width: Math.max(1, size.width - left), height: Math.max(1, size.height - TOP_MARGIN) }),
    [size, left],
  );
  const grid = useMemo(() => (hasPeer ? fitPairedGrid : fitGrid)(plane, plot), [plane, plot, hasPeer]);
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

/** A press that moves further is a pan, and no click. */
const CLICK_DISTANCE = 4;

interface PanZoom {
  readonly transform: ZoomTransform;
  readonly zoomBy: (factor: number) => void;
}

/**
 * The view moves to `followed` when that leaves it. A bare wheel is left to scroll the list of tensors, unless
 * `takesWheel`. A pinch comes as a wheel with Ctrl.
 */
function usePanZoom(
  ref: RefObject<HTMLElement | null>,
  { plane, cell }: CellGrid,
  followed: GridCell,
  takesWheel: boolean,
): PanZoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => zoom<HTMLElement, unknown>().duration(0).clickDistance(CLICK_DISTANCE), []);
  const width = plane.columns * cell.width;
  const height = plane.rows * cell.height;
  const maxScale = 1.25 * Math.max(ROOMY_CELL.width / cell.width, ROOMY_CELL.height / cell.height);

  useLayoutEffect(() => {
    behaviour.filter(function (event: MouseEvent | TouchEvent) {
      // One finger scrolls the list of tensors, until there is something to pan.
      if ("touches" in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
      return event.type === "wheel" ? takesWheel || event.ctrlKey || event.metaKey : !event.button;
    });
  }, [behaviour, takesWheel]);

  useLayoutEffect(() => {
    const element = ref.current!;
    behaviour
      .scaleExtent([1, maxScale])
      .constrain(({ x, y, k }) =>
        zoomIdentity
          .translate(clamp(x, element.clientWidth - width * k, 0), clamp(y, element.clientHeight - height * k, 0))
          .scale(k),
      )
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => setTransform(event.transform));
    // Moves nothing, but brings the view within its new bounds.
    behaviour.scaleBy(select(element).call(behaviour).on("dblclick.zoom", null), 1);
  }, [ref, behaviour, width, height, maxScale]);

  const reveal = useEffectEvent((row: number, column: number) => {
    const element = ref.current!;
    const centre: [number, number] = [(column + 0.5) * cell.width, (row + 0.5) * cell.height];
    const [x, y] = transform.apply(centre);
    const isInView = x >= 0 && y >= 0 && x <= element.clientWidth && y <= element.clientHeight;
    if (!isInView) behaviour.translateTo(select(element), ...centre);
  });
  useLayoutEffect(() => reveal(followed.row, followed.column), [followed.row, followed.column]);

  return { transform, zoomBy: (factor) => behaviour.scaleBy(select(ref.current!), factor) };
}
