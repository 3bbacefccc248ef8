// The SLP vectoriser (superword-level parallelism; Larsen and Amarasinghe), for straight-line code. It works bottom-up,
// as LLVM's does: from a seed of adjacent stores or a long reduction, it grows a tree of isomorphic operations, and
// emits that as vectors if the cost model agrees.
//
//   a[0] = b[0] + x; ... a[3] = b[3] + x     =>     a[0..4] = b[0..4] + splat(x)
//
// A tree stays within one block. Where only a possible overlap prevents it, the code is versioned on a run-time check.
import type { Block } from "@phiddle/ir";
import { AliasAnalysis } from "../../analysis/aliases.ts";
import { changeEach, type Pass, type PassContext } from "../../pass.ts";
import { BlockOrder } from "../../slp/block-order.ts";
import { SplitAddresses } from "../../slp/addresses.ts";
import { findChains, vectorizeChain } from "../../slp/reductions.ts";
import { adjacentRuns, scalarStoresOf } from "../../slp/seeds.ts";
import { vectorizeRun } from "../../slp/stores.ts";
import { versionUpTo } from "../../slp/versioning.ts";

const FEWEST_LANES = 2;
const WIDE_LANES = 16;
/** A shorter run of stores would not repay a run-time overlap check. */
const SHORTEST_CHECKED_RUN = 8;

function vectorizeRuns(block: Block, fewestLanes: number, blockOrder: BlockOrder, context: PassContext): boolean {
  return changeEach(adjacentRuns(scalarStoresOf(block), blockOrder.addresses), (run) => {
    const widths = vectorizeRun(run, fewestLanes, blockOrder);
    if (widths.length === 0) return false;
    const count = widths.reduce((sum, lanes) => sum + lanes);
    const widest = widths.reduce((most, lanes) => Math.max(most, lanes));
    context.remark("applied", `vectorised ${count} neighbouring stores, ${widest} lanes`, run[0]!.origin);
    return true;
  });
}

function vectorizeStores(block: Block, fewestLanes: number, aliases: AliasAnalysis, context: PassContext): boolean {
  if (scalarStoresOf(block).length < fewestLanes) return false;
  return vectorizeRuns(block, fewestLanes, new BlockOrder(block, aliases), context);
}

function vectorizeChains(block: Block, aliases: AliasAnalysis, context: PassContext): boolean {
  const chains = findChains(block, context.reassociate);
  if (chains.length === 0) return false;
  const blockOrder = new BlockOrder(block, aliases);
  return changeEach(chains, (chain) => {
    const lanes = vectorizeChain(chain, blockOrder);
    if (lanes) context.remark("applied", `vectorised a reduction, ${lanes} lanes`, chain.root.origin);
    return lanes !== undefined;
  });
}

function vectorizeIfApart(block: Block, aliases: AliasAnalysis, context: PassContext): boolean {
  const stores = scalarStoresOf(block);
  if (stores.length < SHORTEST_CHECKED_RUN) return false;
  const places = new SplitAddresses();
  const runs = adjacentRuns(stores, places).filter((run) => run.length >= SHORTEST_CHECKED_RUN);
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
    const aliases = new AliasAnalysis();
    const changes = [
      changeEach(fn.blocks, (block) => vectorizeStores(block, FEWEST_LANES, aliases, context)),
      changeEach(fn.blocks, (block) => vectorizeChains(block, aliases, context)),
      changeEach(fn.blocks.slice(), (block) => vectorizeIfApart(block, aliases, context)),
    ];
    return changes.includes(true);
  },
};

/** An early run that takes only the widest groups. No other pass would improve those, and all get less code to read. */
export const vectorizeWideGroups: Pass = {
  name: "slp-wide",
  vectorizes: true,
  run(fn, context) {
    const aliases = new AliasAnalysis();
    return changeEach(fn.blocks, (block) => vectorizeStores(block, WIDE_LANES, aliases, context));
  },
};
