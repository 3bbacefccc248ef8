// Vectorises straight-line code: superword-level parallelism.
import type { Block } from "@phiddle/ir";
import { Aliases } from "../analysis/aliases.ts";
import { changeEach, type Pass, type PassContext } from "../pass.ts";
import { Schedule } from "../slp/schedule.ts";
import { adjacentRuns, scalarStoresOf } from "../slp/seeds.ts";
import { vectorizeRun } from "../slp/stores.ts";

function vectorizeBlock(block: Block, fewestLanes: number, aliases: Aliases, context: PassContext): boolean {
  const stores = scalarStoresOf(block);
  if (stores.length < fewestLanes) return false;
  const schedule = new Schedule(block, aliases);
  return changeEach(adjacentRuns(stores, schedule.places), (run) => {
    const widths = vectorizeRun(run, fewestLanes, schedule);
    if (widths.length === 0) return false;
    const count = widths.reduce((sum, lanes) => sum + lanes);
    context.remark("applied", `vectorised ${count} neighbouring stores, ${Math.max(...widths)} lanes`, run[0]!.origin);
    return true;
  });
}

function slpPass(name: string, fewestLanes: number): Pass {
  return {
    name,
    run(fn, context) {
      const aliases = new Aliases();
      return changeEach(fn.blocks, (block) => vectorizeBlock(block, fewestLanes, aliases, context));
    },
  };
}

export const vectorizeStraightLines = slpPass("slp-vectorize", 2);

/** Takes only the widest groups, which no other pass would improve, and so leaves the others much less to read. */
export const vectorizeWideGroups = slpPass("slp-wide", 16);
