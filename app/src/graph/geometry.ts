// Points, boxes, and the SVG paths of edges.
import { max, min, pathRound } from "d3";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

const CORNER_RADIUS = 8;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function covers(outer: Box, inner: Box): boolean {
  const coversAcross = outer.x <= inner.x && outer.x + outer.width >= inner.x + inner.width;
  return coversAcross && outer.y <= inner.y && outer.y + outer.height >= inner.y + inner.height;
}

export const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export function boxAround(points: readonly Point[]): Box {
  const x = min(points, (point) => point.x)!;
  const y = min(points, (point) => point.y)!;
  return { x, y, width: max(points, (point) => point.x)! - x, height: max(points, (point) => point.y)! - y };
}

export function widened({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** A corner takes at most half of each segment that meets in it. */
export function roundedPath(points: readonly Point[]): string {
  const path = pathRound(1);
  for (const [index, point] of points.entries()) {
    const previous = points[index - 1];
    const next = points[index + 1];
    if (!previous) path.moveTo(point.x, point.y);
    else if (!next) path.lineTo(point.x, point.y);
    else {
      const radius = Math.min(CORNER_RADIUS, distance(previous, point) / 2, distance(point, next) / 2);
      path.arcTo(point.x, point.y, next.x, next.y, radius);
    }
  }
  return path.toString();
}

/** A bow to the right of both ends. Longer ones swing wider, so that they nest. */
export function bowPath(from: Point, to: Point): string {
  const apex = Math.max(from.x, to.x) + 18 + 2.6 * Math.sqrt(Math.abs(from.y - to.y));
  const path = pathRound(1);
  path.moveTo(from.x, from.y);
  path.bezierCurveTo(apex, from.y, apex, to.y, to.x, to.y);
  return path.toString();
}

/** An arrowhead with its tip at the point. */
export function arrowPath({ x, y }: Point, kind: "down" | "small down" | "left"): string {
  if (kind === "small down") return `M${x},${y}l-3,-4.5h6z`;
  return kind === "down" ? `M${x},${y}l-4,-7h8z` : `M${x},${y}l6,-3v6z`;
}
