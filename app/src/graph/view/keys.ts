// What the keys do while the graph has the focus.
import { least, select } from "d3";
import type { KeyboardEvent } from "react";
import { hasModifier } from "../../ui/browser/keys.ts";
import { type Actions, toggle } from "../actions.ts";
import type { GraphDrawing } from "../drawing/drawing.ts";
import { centreOf, distance } from "../geometry.ts";
import type { GraphLayout, PlacedNode } from "../layout/layout.ts";
import type { Camera } from "./Camera.ts";

export const ZOOM_STEP = 1.3;
const PAN_STEP = 60;

export const KEY_HELP =
  "Arrow keys move between blocks, and with Shift they pan. Enter shows a block's source, Space opens it, and B sets a breakpoint. " +
  "Plus and minus zoom, and 0 fits.";

interface KeyContext {
  readonly camera: Camera;
  readonly drawing: GraphDrawing;
  readonly layout: GraphLayout;
  readonly actions: Actions;
  /** Where the first arrow key leads. */
  readonly start: number;
  readonly fit: () => void;
}

type KeyHandler = (context: KeyContext, focused: PlacedNode | undefined) => void;

function walk(heading: Heading): KeyHandler {
  return ({ drawing, layout, start }, focused) =>
    drawing.focus(focused ? (neighbourOf(layout, focused, heading) ?? focused).block.id : start);
}

const toggleBreakpoint: KeyHandler = ({ actions }, focused) => focused && actions.toggleBreakpoint(focused.block.name);

const COMMANDS: Readonly<Record<string, KeyHandler>> = {
  ArrowLeft: walk("left"),
  ArrowRight: walk("right"),
  ArrowUp: walk("up"),
  ArrowDown: walk("down"),
  Enter: ({ actions }, focused) => {
    if (focused) actions.pickBlock(focused.block);
    if (focused?.block.span) actions.reveal(focused.block.span);
  },
  " ": ({ actions }, focused) => {
    if (!focused) return;
    actions.pickBlock(focused.block);
    toggle(focused, actions);
  },
  b: toggleBreakpoint,
  B: toggleBreakpoint,
  "+": ({ camera }) => camera.zoomBy(ZOOM_STEP),
  "=": ({ camera }) => camera.zoomBy(ZOOM_STEP),
  "-": ({ camera }) => camera.zoomBy(1 / ZOOM_STEP),
  "0": ({ fit }) => fit(),
};

const SHIFTED_COMMANDS: Readonly<Record<string, KeyHandler>> = {
  ArrowLeft: ({ camera }) => camera.panBy(-PAN_STEP, 0),
  ArrowRight: ({ camera }) => camera.panBy(PAN_STEP, 0),
  ArrowUp: ({ camera }) => camera.panBy(0, -PAN_STEP),
  ArrowDown: ({ camera }) => camera.panBy(0, PAN_STEP),
};

export function handleKey(event: KeyboardEvent, context: KeyContext): void {
  const command = (event.shiftKey ? SHIFTED_COMMANDS[event.key] : undefined) ?? COMMANDS[event.key];
  if (!command || hasModifier(event)) return;
  event.preventDefault();
  const target = event.target as Element;
  command(context, target.matches(".graph-block") ? select<Element, PlacedNode>(target).datum() : undefined);
}

type Heading = "up" | "down" | "left" | "right";

const LIES: Record<Heading, (other: PlacedNode, node: PlacedNode) => boolean> = {
  up: (other, node) => other.y + other.height <= node.y,
  down: (other, node) => other.y >= node.y + node.height,
  left: (other, node) => centreOf(other).x < centreOf(node).x - 1,
  right: (other, node) => centreOf(other).x > centreOf(node).x + 1,
};

/** Up and down follow an edge if there is one. Left and right stay level if they can. */
function neighbourOf({ nodes, edges }: GraphLayout, node: PlacedNode, heading: Heading): PlacedNode | undefined {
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
