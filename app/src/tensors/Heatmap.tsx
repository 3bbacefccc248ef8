// A plane of a tensor as colours on a canvas, with the exact value under the pointer.
import { elementName, numberText, type Tensor } from "@phiddle/engine/protocol";
import { pointer } from "d3";
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { textAt } from "./elements.ts";
import { fitGrid, heightForNumbers, type Size } from "./grid.ts";
import { axesOf, DIGIT_WIDTH, paint, type Picture } from "./paint.ts";
import type { ColourScale } from "./palette.ts";
import { indexAt, type Plane } from "./plane.ts";
import { usePanZoom } from "./usePanZoom.ts";
import { useSize } from "./useSize.ts";

const TOP_MARGIN = 14;

interface Props {
  readonly tensor: Tensor;
  readonly plane: Plane;
  readonly colours: ColourScale;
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

function Plot({ tensor, plane, colours, takesWheel, size }: Props & { readonly size: Size }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLDivElement>(null);
  const [point, setPoint] = useState<[number, number]>();
  const left = Math.ceil(String(plane.isLine ? plane.length : plane.rows).length * DIGIT_WIDTH) + 6;
  const plot = useMemo(
    () => ({ width: Math.max(1, size.width - left), height: Math.max(1, size.height - TOP_MARGIN) }),
    [size, left],
  );
  const grid = useMemo(() => fitGrid(plane, plot), [plane, plot]);
  const { transform, zoomBy } = usePanZoom(surface, grid, takesWheel);
  const picture = useMemo(
    (): Picture => ({ tensor, colours, plane: grid.plane, plot, ...axesOf(grid, plot, transform) }),
    [tensor, colours, grid, plot, transform],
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

  return (
    <>
      <div className="heatmap-plot">
        <canvas ref={canvas} style={size}>
          Heatmap of {tensor.name}. The table has its values.
        </canvas>
        <div
          ref={surface}
          className="heatmap-surface"
          style={{ left, top: TOP_MARGIN, ...plot }}
          onPointerMove={(event) => setPoint(pointer(event, event.currentTarget))}
          onPointerLeave={() => setPoint(undefined)}
        >
          {point && <Readout picture={picture} point={point} />}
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

function Readout({ picture, point: [left, top] }: { picture: Picture; point: [number, number] }): ReactNode {
  const { tensor, plane, plot, x, y } = picture;
  const row = Math.floor(y.scale.invert(top));
  const column = Math.floor(x.scale.invert(left));
  const index = indexAt(plane, row, column);
  if (index === undefined) return null;
  const before = tensor.before?.[index];
  // The tip slides from one side of the pointer to the other, and so never leaves the plot.
  const translate = `${(-100 * left) / plot.width}% ${top > 30 ? "calc(-100% - 10px)" : "18px"}`;
  return (
    <>
      <div
        className="heatmap-cursor"
        style={{ left: x.scale(column), top: y.scale(row), width: x.step, height: y.step }}
      />
      <code role="tooltip" style={{ left, top, translate }}>
        {elementName(tensor, index)} = <b>{textAt(tensor, index)}</b>
        {before !== undefined && <span className="muted"> (was {numberText(tensor.dtype, before)})</span>}
      </code>
    </>
  );
}
