// Draws the frames of open loops, and the tabs that fold them.
import { plural } from "../../ui/text.ts";
import type { Actions } from "../actions.ts";
import type { PlacedLoop } from "../layout/layout.ts";
import { appendEach, asButton, type Group, translate } from "./svg.ts";

const LOOP_TAB = { width: 52, height: 16, inset: 10 };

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
