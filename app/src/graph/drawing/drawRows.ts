// Draws the lines of code in blocks.
import { type Actions, toggle } from "../actions.ts";
import type { PlacedNode } from "../layout/layout.ts";
import type { PlacedRow } from "../layout/LayoutIndex.ts";
import { LINE_HEIGHT, PADDING } from "../layout/rows.ts";
import type { LineToken } from "../layout/tokens.ts";
import { type Group, translate } from "./svg.ts";

export function drawCode<Datum>(
  rows: Group<Datum>,
  piecesOf: (datum: Datum) => readonly (readonly LineToken[])[],
): void {
  rows
    .selectAll("text")
    .data(piecesOf)
    .join("text")
    .attr("x", PADDING.x)
    .attr("y", (_, index) => (index + 0.5) * LINE_HEIGHT)
    .selectAll("tspan")
    .data((piece) => piece)
    .join("tspan")
    .attr("class", (token) => `is-${token.kind}`)
    .text((token) => token.text);
}

export function drawRows(nodes: Group<PlacedNode>, actions: Actions): Group<PlacedRow> {
  const rows = nodes
    .selectAll<SVGGElement, PlacedRow>(".graph-row")
    .data((node) => node.rows.map((row) => ({ node, row })))
    .join("g")
    .attr("class", ({ row }) => `graph-row is-${row.kind}`)
    .attr("transform", ({ row }) => translate({ x: 0, y: row.top }))
    .on("click", (_, { node, row }) =>
      row.kind === "line" ? actions.selectLine(row.lines[0]!) : toggle(node, actions),
    );
  rows
    .append("rect")
    .attr("x", 1)
    .attr("width", ({ node }) => node.width - 2)
    .attr("height", ({ row }) => row.height);
  drawCode(rows, ({ row }) => row.pieces);
  rows
    .filter(({ row }) => row.isElided)
    .append("title")
    .text(({ row }) => (row.kind === "line" ? row.lines[0]!.text : "Expand"));
  return rows;
}
