// Where the blocks and lines of a graph are in a layout. One that is hidden is at whatever stands for it.
import type { GraphPlace } from "@phiddle/protocol";
import { min } from "d3";
import type { Box, Point } from "../geometry.ts";
import type { GraphLayout, PlacedNode } from "./layout.ts";
import { type BlockRow, HEAD_HEIGHT, LINE_HEIGHT } from "./rows.ts";

export interface PlacedRow {
  readonly node: PlacedNode;
  readonly row: BlockRow;
}

export function rowBox({ node, row }: PlacedRow): Box {
  return { x: node.x, y: node.y + row.top, width: node.width, height: row.height };
}

export class LayoutIndex {
  readonly #layout: GraphLayout;
  readonly #nodes: ReadonlyMap<number | undefined, PlacedNode>;
  readonly #rows = new Map<number | undefined, PlacedRow>();

  constructor(layout: GraphLayout) {
    this.#layout = layout;
    this.#nodes = new Map(layout.nodes.map((node) => [node.block.id, node]));
    for (const node of layout.nodes) {
      for (const row of node.rows) {
        for (const line of row.lines) this.#rows.set(line.id, { node, row });
      }
    }
  }

  nodeOf(block: number): PlacedNode {
    return this.#nodes.get(this.#layout.shownBy.get(block))!;
  }

  rowOf(line: number | undefined): PlacedRow | undefined {
    return this.#rows.get(line);
  }

  /** The right end of a line, or of a block's head. */
  endOf({ block, line }: GraphPlace): Point {
    const { x, y, width, height } = this.nodeOf(block);
    const row = this.rowOf(line)?.row;
    return { x: x + width, y: y + (row ? row.top + LINE_HEIGHT / 2 : Math.min(height, HEAD_HEIGHT) / 2) };
  }

  /** How far it is from a point to the next block on its right. */
  roomAfter({ x, y }: Point): number {
    const ahead = this.#layout.nodes.filter((node) => node.x > x && node.y <= y && y <= node.y + node.height);
    return min(ahead, (node) => node.x - x) ?? Infinity;
  }
}
