// The form that loop passes rely on: a preheader, one back edge, and exits that only the loop leads to.
import { loopsOf, type Block, type IrFunction, type Loop, type Origin } from "@phiddle/ir";
import { changeEach } from "../pass.ts";
import { gatherEdges } from "./edges.ts";

export const latchOf = (loop: Loop): Block => loop.latches[0]!;
export const originOf = (loop: Loop): Origin | undefined => latchOf(loop).terminator.origin ?? loop.header.origin;

/** Keeps the loops' lists of blocks good enough to finish the job, so that they are found again only once. */
function adopt(block: Block, innermost: Loop | undefined): void {
  for (let loop = innermost; loop; loop = loop.parent) loop.blocks.add(block);
}

function shapeLoop(loop: Loop): void {
  const { header } = loop;
  const edgesFromInside = (block: Block): Block[] => block.predecessors.filter((other) => loop.contains(other));
  if (!loop.preheader) {
    const entries = header.predecessors.filter((block) => !loop.contains(block));
    adopt(gatherEdges(entries, header, "preheader"), loop.parent);
  }
  if (header.predecessors.length > 2) adopt(gatherEdges(edgesFromInside(header), header, "latch"), loop);
  for (const exit of new Set(loop.exits().map(({ to }) => to))) {
    const sources = edgesFromInside(exit);
    if (sources.length === exit.predecessors.length) continue;
    let owner = loop.parent;
    while (owner && !owner.contains(exit)) owner = owner.parent;
    adopt(gatherEdges(sources, exit, "exit"), owner);
  }
}

/** Puts the loops in form, then tries a change on each, innermost first. The loops are not found again in between. */
export function changeLoops(fn: IrFunction, change: (loop: Loop) => boolean): boolean {
  const before = fn.shapeVersion;
  for (const loop of loopsOf(fn).innermostFirst) shapeLoop(loop);
  return changeEach(loopsOf(fn).innermostFirst, change) || fn.shapeVersion !== before;
}
