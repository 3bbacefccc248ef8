// The block that an arrow key leads to.
import { least } from "d3";
import { centreOf, distance } from "../geometry.ts";
import type { GraphLayout, PlacedNode } from "../layout/layout.ts";

export type Heading = "up" | "down" | "left" | "right";

const LIES: Record<Heading, (other: PlacedNode, node: PlacedNode) => boolean> = {
  up: (other, node) => other.y + other.height <= node.y,
  down: (other, node) => other.y >= node.y + node.height,
  left: (other, node) => centreOf(other).x < centreOf(node).x - 1,
  right: (other, node) => centreOf(other).x > centreOf(node).x + 1,
};

/** Up and down follow an edge if there is one. Left and right stay level if they can. */
export function neighbourOf({ nodes, edges }: GraphLayout, node: PlacedNode, heading: Heading): PlacedNode | undefined {
  const { id } = node.block;
  const joined = new Set(
    edges.filter(({ from, to }) => from === id || to === id).flatMap(({ from, to }) => [from, to]),
  );
  const isPreferred = (other: PlacedNode): boolean =>
    heading === "up" || heading === "down"
      ? joined.has(other.block.id)
      : !LIES.up(other, node) && !LIES.down(other, node);
  const nearest = (others: readonly PlacedNode[]): PlacedNode | undefined =>
    least(others, (other) => distance(centreOf(other), centreOf(node)));
  const ahead = nodes.filter((other) => LIES[heading](other, node));
  return nearest(ahead.filter(isPreferred)) ?? nearest(ahead);
}
