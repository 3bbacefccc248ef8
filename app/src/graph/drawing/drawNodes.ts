// Draws the frames and the heads of blocks.
import { type Actions, toggle } from "../actions.ts";
import type { PlacedNode } from "../layout/layout.ts";
import { HEAD_HEIGHT } from "../layout/rows.ts";
import { BUTTON_WIDTH, TITLE_INSET } from "../layout/scene.ts";
import { appendEach, asButton, type Group, translate } from "./svg.ts";

const RADIUS = 6;
const PLUS = "M-4,0h8M0,-4v8";
const MINUS = "M-4,0h8";

/** Only their frames. */
export function drawNodes(parent: Group, placed: readonly PlacedNode[], actions: Actions): Group<PlacedNode> {
  const nodes = appendEach(parent, "graph-block", placed)
    .attr("transform", translate)
    .attr("data-block", (node) => node.block.name)
    .attr("role", "group")
    .attr("aria-label", (node) => `${node.state === "folded" ? "Loop" : "Block"} ${(node.full ?? node).title}`)
    .attr("tabindex", -1)
    .classed("is-compact", (node) => node.full !== undefined)
    .classed("is-header", ({ block }) => block.loop === block.id)
    .classed("is-folded", (node) => node.state === "folded")
    .classed("is-unreachable", (node) => !node.block.isReachable)
    .on("click", (_, { block }) => actions.pickBlock(block));
  nodes
    .append("rect")
    .attr("class", "graph-frame")
    .attr("width", (node) => node.width)
    .attr("height", (node) => node.height)
    .attr("rx", (node) => (node.full ? RADIUS / 2 : RADIUS));
  return nodes;
}

export function drawHeads(all: Group<PlacedNode>, actions: Actions): void {
  const nodes = all.filter((node) => !node.full);
  drawTitles(nodes, actions);
  drawNames(
    all.filter((node) => node.full !== undefined),
    actions,
  );
  drawBreakpoints(all, actions);
  const expandable = nodes.filter((node) => node.state !== "whole");
  drawToggles(expandable, actions);
}

/** The whole of a compact node is the button that opens it. */
function drawNames(nodes: Group<PlacedNode>, actions: Actions): void {
  const buttons = nodes.append("g").attr("class", "graph-name");
  buttons
    .append("rect")
    .attr("width", (node) => node.width)
    .attr("height", (node) => node.height)
    .attr("fill", "transparent");
  buttons
    .append("text")
    .attr("x", (node) => node.width / 2)
    .attr("y", (node) => node.height / 2)
    .text((node) => node.title);
  asButton(buttons, toggleLabel, (node) => {
    toggle(node, actions);
    if (node.block.span) actions.reveal(node.block.span);
  });
  // A focused block takes a key for this too. Folded loops are few, and keep their tab stops.
  buttons.filter(({ state }) => state !== "folded").attr("tabindex", null);
}

function drawTitles(nodes: Group<PlacedNode>, actions: Actions): void {
  const heads = nodes
    .append("g")
    .attr("class", "graph-head")
    .on("click", (_, { block }) => block.span && actions.reveal(block.span));
  heads.append("path").attr("d", ({ width }) => headPath(width));
  heads
    .append("text")
    .attr("x", TITLE_INSET)
    .attr("y", HEAD_HEIGHT / 2 + 1)
    .text((node) => node.title);
}

/** It lies just within the frame, whose upper corners it follows. */
function headPath(width: number): string {
  const corner = RADIUS - 1;
  const arc = `a${corner},${corner} 0 0 1 ${corner}`;
  return `M1,${HEAD_HEIGHT}V${RADIUS}${arc},${-corner}H${width - RADIUS}${arc},${corner}V${HEAD_HEIGHT}z`;
}

function drawBreakpoints(nodes: Group<PlacedNode>, actions: Actions): void {
  const buttons = nodes.append("g").attr("class", "graph-breakpoint");
  buttons
    .append("circle")
    .attr("cx", (node) => (node.full ? -5 : TITLE_INSET / 2 + 1))
    .attr("cy", (node) => (node.full ? node.height / 2 : HEAD_HEIGHT / 2 + 0.5))
    .attr("r", 4.5);
  asButton(
    buttons,
    ({ block }) => `Breakpoint on ${block.name}`,
    ({ block }) => actions.toggleBreakpoint(block.name),
  );
  // A focused block takes a key for this, which saves a tab stop in each.
  buttons.attr("tabindex", null);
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
