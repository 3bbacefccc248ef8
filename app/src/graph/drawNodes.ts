// Draws the boxes of a layout: blocks with their rows, and the loops around them.
import type { GraphLine, Span } from "@phiddle/engine/protocol";
import type { Selection } from "d3";
import type { Point } from "./geometry.ts";
import type { PlacedLoop, PlacedNode } from "./layout.ts";
import { HEAD_HEIGHT, LINE_HEIGHT, PADDING, plural } from "./rows.ts";
import type { PlacedRow } from "./places.ts";
import { BUTTON_WIDTH, TITLE_INSET } from "./scene.ts";
import type { Token } from "./tokens.ts";

export type Group<Datum = unknown> = Selection<SVGGElement, Datum, SVGGElement | null, unknown>;

/** What the user can ask for. Blocks go by name, and loops by the name of their header. */
export interface Actions {
  reveal(span: Span): void;
  selectLine(line: GraphLine): void;
  toggleBreakpoint(name: string): void;
  setLoopFolded(name: string, isFolded: boolean): void;
  setBlockExpanded(name: string, isExpanded: boolean): void;
}

const RADIUS = 6;
const LOOP_TAB = { width: 52, height: 16, inset: 10 };
const PLUS = "M-4,0h8M0,-4v8";
const MINUS = "M-4,0h8";

export const translate = ({ x, y }: Point): string => `translate(${x},${y})`;

export function appendEach<Datum>(parent: Group, name: string, data: readonly Datum[]): Group<Datum> {
  return parent.append("g").selectAll<SVGGElement, Datum>("g").data(data).join("g").attr("class", name);
}

function asButton<Datum>(group: Group<Datum>, label: (datum: Datum) => string, press: (datum: Datum) => void): void {
  group
    .attr("role", "button")
    .attr("tabindex", 0)
    .attr("aria-label", label)
    .on("click", (_, datum) => press(datum))
    .on("keydown", (event: KeyboardEvent, datum) => {
      if (event.key === "Enter" || event.key === " ") press(datum);
    })
    .append("title")
    .text(label);
}

export function drawLoops(parent: Group, loops: readonly PlacedLoop[]): void {
  appendEach(parent, "graph-loop", loops)
    .attr("transform", translate)
    .append("rect")
    .attr("width", (loop) => loop.width)
    .attr("height", (loop) => loop.height)
    .attr("rx", 10);
}

/** Apart from the loops' frames, since these go above the edges. */
export function drawLoopTabs(parent: Group, loops: readonly PlacedLoop[], actions: Actions): void {
  const { width, height, inset } = LOOP_TAB;
  const tabs = appendEach(parent, "graph-loop-tab", loops).attr("transform", ({ x, y }) =>
    translate({ x: x + inset, y }),
  );
  tabs
    .append("rect")
    .attr("y", -height / 2)
    .attr("width", width)
    .attr("height", height)
    .attr("rx", height / 2);
  tabs.append("path").attr("d", "M7,0h7");
  tabs.append("text").attr("x", 19).text("loop");
  asButton(
    tabs,
    (loop) => `Collapse loop ${loop.name} (${plural(loop.blockCount, "block")})`,
    (loop) => actions.setLoopFolded(loop.name, true),
  );
}

/** Only their frames. */
export function drawNodes(parent: Group, placed: readonly PlacedNode[]): Group<PlacedNode> {
  const nodes = appendEach(parent, "graph-block", placed)
    .attr("transform", translate)
    .attr("data-block", (node) => node.block.name)
    .attr("role", "group")
    .attr("aria-label", (node) => `${node.state === "folded" ? "Loop" : "Block"} ${node.title}`)
    .attr("tabindex", -1)
    .classed("is-folded", (node) => node.state === "folded")
    .classed("is-unreachable", (node) => !node.block.isReachable);
  nodes
    .append("rect")
    .attr("class", "graph-frame")
    .attr("width", (node) => node.width)
    .attr("height", (node) => node.height)
    .attr("rx", RADIUS);
  return nodes;
}

export function drawHeads(nodes: Group<PlacedNode>, actions: Actions): void {
  drawTitles(nodes, actions);
  drawBreakpoints(nodes, actions);
  drawToggles(
    nodes.filter((node) => node.state !== "whole"),
    actions,
  );
}

function drawTitles(nodes: Group<PlacedNode>, actions: Actions): void {
  const heads = nodes
    .append("g")
    .attr("class", "graph-head")
    .on("click", (_, { block }) => block.span && actions.reveal(block.span));
  const corner = RADIUS - 1;
  const arc = `a${corner},${corner} 0 0 1 ${corner}`;
  heads
    .append("path")
    .attr(
      "d",
      ({ width }) => `M1,${HEAD_HEIGHT}V${RADIUS}${arc},${-corner}H${width - RADIUS}${arc},${corner}V${HEAD_HEIGHT}z`,
    );
  heads
    .append("text")
    .attr("x", TITLE_INSET)
    .attr("y", HEAD_HEIGHT / 2 + 1)
    .text((node) => node.title);
}

function drawBreakpoints(nodes: Group<PlacedNode>, actions: Actions): void {
  const buttons = nodes.append("g").attr("class", "graph-breakpoint");
  buttons
    .append("circle")
    .attr("cx", TITLE_INSET / 2 + 1)
    .attr("cy", HEAD_HEIGHT / 2 + 0.5)
    .attr("r", 4.5);
  asButton(
    buttons,
    ({ block }) => `Breakpoint on ${block.name}`,
    ({ block }) => actions.toggleBreakpoint(block.name),
  );
  // A focused block takes a key for this, which saves a tab stop in each.
  buttons.attr("tabindex", null);
}

function toggle({ block, state }: PlacedNode, actions: Actions): void {
  if (state === "folded") actions.setLoopFolded(block.name, false);
  else actions.setBlockExpanded(block.name, state !== "expanded");
}

function toggleLabel({ block, state }: PlacedNode): string {
  if (state === "folded") return `Expand loop ${block.name}`;
  return `${state === "expanded" ? "Shorten" : "Expand"} block ${block.name}`;
}

function drawToggles(nodes: Group<PlacedNode>, actions: Actions): void {
  const buttons = nodes
    .append("g")
    .attr("class", "graph-toggle")
    .attr("transform", ({ width }) => translate({ x: width - BUTTON_WIDTH / 2 - 1, y: HEAD_HEIGHT / 2 + 0.5 }));
  buttons.append("circle").attr("r", 8.5);
  buttons.append("path").attr("d", ({ state }) => (state === "expanded" ? MINUS : PLUS));
  asButton(buttons, toggleLabel, (node) => toggle(node, actions));
}

export function drawCode<Datum>(rows: Group<Datum>, piecesOf: (datum: Datum) => readonly (readonly Token[])[]): void {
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
