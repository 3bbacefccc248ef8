// What the graph's overlays show of one block: its place in the dominator tree, and its live values.
import { type Block, dominatorsOf, reversePostorder, type Value } from "@phiddle/ir";
import type { BlockAnalysis, LiveValue } from "@phiddle/protocol";
import type { SourceDocument } from "../document.ts";
import { LANGUAGES } from "../languages.ts";
import { liveValues } from "./liveness.ts";

const idsOf = (blocks: readonly Block[]): number[] => blocks.map(({ id }) => id);

/** There is none for a block that is unreachable. */
export function analyseBlock(
  block: Block,
  { text, language }: Pick<SourceDocument, "text" | "language">,
): BlockAnalysis | undefined {
  const dominators = dominatorsOf(block.fn);
  if (!dominators.isReachable(block)) return undefined;
  const blocks = reversePostorder(block.fn);
  const labels = LANGUAGES[language].labelGraph(block.fn, text);
  const named = (values: readonly Value[]): LiveValue[] => values.flatMap((value) => labels.nameOf(value) ?? []);
  const isStrictlyAbove = (above: Block, below: Block): boolean =>
    above !== below && dominators.dominates(above, below);
  const isInFrontier = (join: Block): boolean =>
    !isStrictlyAbove(block, join) &&
    join.predecessors.some((from) => dominators.isReachable(from) && dominators.dominates(block, from));
  const { liveIn, liveOut } = liveValues(block);
  return {
    dominated: idsOf(blocks.filter((below) => isStrictlyAbove(block, below))),
    frontier: idsOf(blocks.filter(isInFrontier)),
    frontierOf: idsOf(blocksWithFrontier(block)),
    liveIn: named(liveIn),
    liveOut: named(liveOut),
  };
}

/** Those on the way up the tree from each predecessor to the join's immediate dominator (Cooper, Harvey and Kennedy). */
function blocksWithFrontier(join: Block): Block[] {
  const dominators = dominatorsOf(join.fn);
  const top = dominators.parent(join);
  const found = new Set<Block>();
  for (const from of join.predecessors.filter((each) => dominators.isReachable(each))) {
    for (let at = from; at !== top && !found.has(at); at = dominators.parent(at)!) found.add(at);
  }
  return [...found].toSorted((a, b) => dominators.rank(a) - dominators.rank(b));
}
