// The whole graph in a corner, while some of it is out of view. A press or a drag moves the view.
import { pointer } from "d3";
import { type PointerEvent, type ReactNode, useMemo } from "react";
import { type Box, covers, type Point } from "../geometry.ts";
import type { GraphLayout } from "../layout/layout.ts";

const MAX_SIZE = { width: 92, height: 150 };
const MIN_SIDE = 28;

interface Props {
  readonly layout: GraphLayout;
  readonly visible: Box;
  readonly onPick: (point: Point) => void;
}

const outline = (boxes: readonly Box[]): string =>
  boxes.map(({ x, y, width, height }) => `M${x},${y}h${width}v${height}h${-width}z`).join("");

export function Minimap({ layout, visible, onPick }: Props): ReactNode {
  const { bounds } = layout;
  const shapes = useMemo(() => ({ loops: outline(layout.loops), nodes: outline(layout.nodes) }), [layout]);
  // It would hide more of an overview than it adds, until most of that is out of view.
  const isMostSeen = 2 * visible.width > bounds.width && 2 * visible.height > bounds.height;
  if (layout.isOverview ? isMostSeen : covers(visible, bounds)) return null;
  const scale = Math.min(MAX_SIZE.width / bounds.width, MAX_SIZE.height / bounds.height);
  const pick = (event: PointerEvent<SVGSVGElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const [x, y] = pointer(event, event.currentTarget);
    onPick({ x, y });
  };
  return (
    <svg
      className="graph-minimap"
      aria-hidden
      width={Math.max(MIN_SIDE, bounds.width * scale)}
      height={Math.max(MIN_SIDE, bounds.height * scale)}
      viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
      preserveAspectRatio="none"
      onPointerDown={pick}
      onPointerMove={pick}
    >
      <path className="is-loops" d={shapes.loops} />
      <path className="is-nodes" d={shapes.nodes} />
      <rect {...visible} />
    </svg>
  );
}
