// A tensor of one dimension as a line, broken and marked at special values such as NaN.
import type { Tensor, Touch } from "@phiddle/protocol";
import { line, scaleLinear } from "d3";
import { type ReactNode, useMemo, useRef } from "react";
import { type PixelSize, useSize } from "../../ui/browser/useSize.ts";
import { clamp } from "../../ui/clamp.ts";
import type { Cursor } from "../cursor.ts";
import { brief, specialAt } from "../elements.ts";
import { SPECIAL_COLOURS, type ValueRange } from "../palette.ts";
import type { Plane } from "../plane.ts";
import { accessByIndex } from "../touches.ts";
import { decimate } from "./decimate.ts";
import { type PlotBox, Surface } from "./Surface.tsx";

const MARGIN = { left: 52, top: 8, right: 10, bottom: 16 };
const TICK_SPACING = { x: 80, y: 36 };
const DOT = 6;
/** More rings than this would hide the line. */
const MAX_RINGS = 256;

interface Props {
  readonly tensor: Tensor;
  readonly plane: Plane;
  readonly extent: ValueRange;
  readonly touches: readonly Touch[];
  readonly cursor: Cursor;
}

export function LinePlot(props: Props): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  return (
    <div ref={frame} className="line-plot">
      {size && <Plot {...props} size={size} />}
    </div>
  );
}

function Plot({ tensor, plane, extent, touches, cursor, size }: Props & { readonly size: PixelSize }): ReactNode {
  const width = Math.max(1, size.width - MARGIN.left - MARGIN.right);
  const height = Math.max(1, size.height - MARGIN.top - MARGIN.bottom);
  const { points, specials } = useMemo(() => decimate(tensor, width), [tensor, width]);
  const x = scaleLinear([-0.5, plane.length - 0.5], [0, width]);
  // Halved, since the span of two doubles may not be one.
  const y = scaleLinear([extent.min / 2, extent.max / 2], [height, 0]);
  const isNumber = (index: number): boolean => !specialAt(tensor, index);
  const heightOf = (index: number): number => (isNumber(index) ? y(Number(tensor.elements[index]) / 2) : height / 2);
  const boxOf = (index: number): PlotBox => ({
    left: x(index) - DOT / 2,
    top: heightOf(index) - DOT / 2,
    width: DOT,
    height: DOT,
  });
  const indexUnder = ([left]: [number, number]): number => clamp(Math.round(x.invert(left)), 0, plane.length - 1);
  const levels = scaleLinear([extent.min, extent.max], [height, 0]).ticks(Math.max(2, height / TICK_SPACING.y));
  const places = x.ticks(width / TICK_SPACING.x).filter(Number.isInteger);
  const dots = plane.length * DOT < width ? points.filter(isNumber) : [];

  return (
    <>
      <svg {...size} aria-hidden>
        <g transform={`translate(${MARGIN.left} ${MARGIN.top})`}>
          {levels.map((level) => (
            <g key={level} transform={`translate(0 ${y(level / 2)})`}>
              <line x2={width} stroke="var(--border)" />
              <text x={-5} dy="0.32em" textAnchor="end">
                {brief(level, 5)}
              </text>
            </g>
          ))}
          {places.map((index) => (
            <text key={index} x={x(index)} y={height + 13} textAnchor="middle">
              {index}
            </text>
          ))}
          {specials.map(([index, special]) => (
            <path key={index} d={`M${x(index)} ${height}v${-DOT}`} stroke={SPECIAL_COLOURS[special].formatHex()} />
          ))}
          <path d={line<number>(x, heightOf).defined(isNumber)(points) ?? ""} stroke="var(--accent)" />
          {dots.map((index) => (
            <circle key={index} cx={x(index)} cy={heightOf(index)} r={2.5} fill="var(--accent)" />
          ))}
          {[...accessByIndex(touches)].slice(0, MAX_RINGS).map(([index, access]) => (
            <circle key={index} className={`is-${access}`} cx={x(index)} cy={heightOf(index)} r={DOT} />
          ))}
        </g>
      </svg>
      <Surface
        tensor={tensor}
        plane={plane}
        cursor={cursor}
        area={{ left: MARGIN.left, top: MARGIN.top, width, height }}
        indexUnder={indexUnder}
        boxOf={boxOf}
      />
    </>
  );
}
