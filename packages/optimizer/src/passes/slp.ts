// Vectorises straight-line code: superword-level parallelism.
import type { Block } from "@phiddle/ir";
import { Aliases } from "../analysis/aliases.ts";
import { changeEach, type Pass, type PassContext } from "../pass.ts";
import { BlockOrder } from "../slp/block-order.ts";
import { Places } from "../slp/places.ts";
import { findChains, vectorizeChain } from "../slp/reductions.ts";
import { adjacentRuns, scalarStoresOf } from "../slp/seeds.ts";
import { vectorizeRun } from "../slp/stores.ts";
import { versionUpTo } from "../slp/versioning.ts";

const FEWEST_LANES = 2;
const WIDE_LANES = 16;
/** A shorter run would not repay a test for overlap. */
const SHORTEST_TESTED_RUN = 8;

function vectorizeRuns(block: Block, fewestLanes: number, blockOrder: BlockOrder, context: PassContext): boolean {
  return changeEach(adjacentRuns(scalarStoresOf(block), blockOrder.places), (run) => {
    const widths = vectorizeRun(run, fewestLanes, blockOrder);
    if (widths.length === 0) return false;
    const count = widths.reduce((sum, lanes) => sum + lanes);
    const widest = widths.reduce((most, lanes) => Math.max(most, lanes));
    context.remark("applied", `vectorised ${count} neighbouring stores, ${widest} lanes`, run[0]!.origin);
    return true;
  });
}

function vectorizeStores(block: Block, fewestLanes: number, aliases: Aliases, context: PassContext): boolean {
  if (scalarStoresOf(block).length < fewestLanes) return false;
  return vectorizeRuns(block, fewestLanes, new BlockOrder(block, aliases), context);
}

function vectorizeChains(block: Block, aliases: Aliases, context: PassContext): boolean {
  const chains = findChains(block, context.reassociate);
  if (chains.length === 0) return false;
  const blockOrder = new BlockOrder(block, aliases);
  return changeEach(chains, (chain) => {
    const lanes = vectorizeChain(chain, blockOrder);
    if (lanes) context.remark("applied", `vectorised a reduction, ${lanes} lanes`, chain.root.origin);
    return lanes !== undefined;
  });
}

function vectorizeIfApart(block: Block, aliases: Aliases, context: PassContext): boolean {
  const stores = scalarStoresOf(block);
  if (stores.length < SHORTEST_TESTED_RUN) return false;
  const places = new Places();
  const runs = adjacentRuns(stores, places).filter((run) => run.length >= SHORTEST_TESTED_RUN);
  const wanted = new Set(runs.flat());
  const end = stores.findLast((store) => wanted.has(store));
  if (!end) return false;
  return versionUpTo(end, places, aliases, (copy, blockOrder) =>
    vectorizeRuns(copy, FEWEST_LANES, blockOrder, context),
  );
}

export const vectorizeStraightLines: Pass = {
  name: "slp-vectorize",
  vectorizes: true,
  run(fn, context) {
    const aliases = new Aliases();
    const changes = [
      changeEach(fn.blocks, (block) => vectorizeStores(block, FEWEST_LANES, aliases, context)),
      changeEach(fn.blocks, (block) => vectorizeChains(block, aliases, context)),
      changeEach(fn.blocks.slice(), (block) => vectorizeIfApart(block, aliases, context)),
    ];
    return changes.includes(true);
  },
};

/** Takes only the widest groups, which no other pass would improve, and so leaves the others much less to read. */
export const vectorizeWideGroups: Pass = {
  name: "slp-wide",
  vectorizes: true,
  run(fn, context) {
    const aliases = new Aliases();
    return changeEach(fn.blocks, (block) => vectorizeStores(block, WIDE_LANES, aliases, context));
  },
};
