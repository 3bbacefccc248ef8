// What the user can ask of a drawing.
import type { GraphBlock, GraphLine, Span } from "@phiddle/protocol";
import type { PlacedNode } from "./layout/layout.ts";

/** Blocks go by name, and loops by the name of their header. */
export interface Actions {
  reveal(span: Span): void;
  selectLine(line: GraphLine): void;
  /** Makes it the block that the overlays are about. */
  pickBlock(block: GraphBlock): void;
  toggleBreakpoint(name: string): void;
  setLoopFolded(name: string, isFolded: boolean): void;
  setBlockExpanded(name: string, isExpanded: boolean): void;
}

/** What can also be asked by the controls around it. */
export interface ViewActions extends Actions {
  setOverview(isOverview: boolean): void;
}

/** Opens a folded loop, or expands or shortens a block. */
export function toggle({ block, state }: PlacedNode, actions: Actions): void {
  if (state === "folded") actions.setLoopFolded(block.name, false);
  else actions.setBlockExpanded(block.name, state !== "expanded");
}
