// Draws the frames of open loops, and the tabs that fold them.
import { plural } from "../../ui/text.ts";
import type { Actions } from "../actions.ts";
import { labelWidth, type GraphLayout, type PlacedLoop } from "../layout/layout.ts";
import { shownName } from "../layout/scene.ts";
import { truncate } from "../layout/tokens.ts";
import { appendEach, asButton, type Group, translate } from "./svg.ts";

const LOOP_TAB = { height: 16, inset: 10, sign: 21, columns: 20 };

export function drawLoops(parent: Group, loops: readonly PlacedLoop[]): void {
  appendEach(parent, "graph-loop", loops)
    .attr("transform", translate)
    .append("rect")
    .attr("width", (loop) => loop.width)
    .attr("height", (loop) => loop.height)
    .attr("rx", 6);
}

/** Apart from the loops' frames, since these go above the edges. In the overview a loop's header bears its name. */
export function drawLoopTabs(parent: Group, { loops, isOverview }: GraphLayout, actions: Actions): void {
  const { height, inset, sign, columns } = LOOP_TAB;
  const titleOf = (loop: PlacedLoop): string => (isOverview ? "" : `loop ${truncate(shownName(loop), columns)}`);
  const tabs = appendEach(parent, "graph-loop-tab", loops).attr("transform", ({ x, y }) =>
    isOverview ? `${translate({ x: x - 6, y: y + 2 })} scale(0.6)` : translate({ x: x + inset, y }),
  );
  tabs
    .append("rect")
    .attr("y", -height / 2)
    .attr("width", (loop) => sign + labelWidth(titleOf(loop)))
    .attr("height", height)
    .attr("rx", height / 2);
  tabs.append("path").attr("d", "M7,0h7");
  tabs.append("text").attr("x", 19).text(titleOf);
  asButton(
    tabs,
    (loop) => `Collapse loop ${loop.name} (${plural(loop.blockCount, "block")})`,
    (loop) => actions.setLoopFolded(loop.name, true),
  );
}
