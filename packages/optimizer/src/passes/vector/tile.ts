// The optimiser of loop nests: interchange, outer-loop vectorisation and unroll-and-jam. `nests/` has the parts.
//
//   for i { for j { for k { c[i][j] += a[i][k] * b[k][j] } } }
//   =>  for i by 4 { for j by 8 { for k { a 4 x 8 tile of c, in vector registers, += ... } } }
//
// Each location is still updated in the program's order, so float results stay exact. The nest must be rectangular,
// with affine addresses and no calls. A run-time check falls back on the original if accesses overlap.
import type { Instruction, Loop } from "@phiddle/ir";
import { changeLoops, originOf } from "../../cfg/loop-form.ts";
import { promoteSlots } from "../../cfg/ssa-construction.ts";
import { isSmallFilter } from "../../nests/filters.ts";
import { accumulatorsOf, hasIndependentValues, type Level, type LoopNest } from "../../nests/nest.ts";
import { readNest } from "../../nests/read.ts";
import { withOwnBases } from "../../nests/reshape.ts";
import { type Schedule, schedulesOf } from "../../nests/schedules.ts";
import { type Tile, UNTILED } from "../../nests/tiling.ts";
import { emitVersion } from "../../nests/version.ts";
import { changeEach, type MissedReason, type Pass, type PassContext } from "../../pass.ts";

/** How many values the pass may add to a function. */
const MAX_GROWTH = 12_000;
const CHECKED = ", behind a run-time check that its accesses do not overlap";

function describe({ layout, width }: Tile, level: Level, lanes: number): string {
  if (layout === "jammed") return `unrolled and jammed, ${width} iterations at once`;
  if (layout === "unrolled") return `unrolled, to move memory in ${width} x ${width} squares that are transposed`;
  const shape = width > lanes ? `${lanes} lanes x ${width / lanes}` : `${lanes} lanes`;
  return `vectorised, ${shape}${level.children.length > 0 ? ", with its inner loops in their own order" : ""}`;
}

function report(
  source: LoopNest,
  { nest, tiling, interchange }: Schedule,
  isChecked: boolean,
  context: PassContext,
): void {
  let test = isChecked ? CHECKED : "";
  const remark = (message: string, level: Level): void => {
    context.remark("applied", message + test, originOf(level.loop));
    test = "";
  };
  if (interchange) {
    const { band, order } = interchange;
    const places = order.map((level) => band.indexOf(level) + 1);
    remark(`interchanged: its loops now nest in the order ${places.join(", ")}`, band[0]!);
  }
  if (nest.levels.length > source.levels.length) {
    remark("its sums and its updates now run in separate loops", nest.root);
  }
  for (const level of nest.levels) {
    const tile = tiling.tiles.get(level);
    if (tile && tile.width > 1) remark(describe(tile, level, tiling.lanes), level);
  }
}

/** Leaves a small filter to the unroller, but first promotes any sum that it keeps in memory. */
function prepareFilter(nest: LoopNest, context: PassContext): readonly Instruction[] | MissedReason {
  const hasSums = nest.root.children.some((child) => accumulatorsOf(child, nest).length > 0);
  const version = hasSums && emitVersion(nest, { nest, tiling: UNTILED }, context.finishedLoops);
  if (!version) return "its inner loops are better unrolled";
  context.remark("applied", `its sums stay in registers${version.isChecked ? CHECKED : ""}`, originOf(nest.root.loop));
  return version.slots;
}

/** Returns the stack slots of the new nest, which need promoting. */
function tileNest(loop: Loop, context: PassContext): readonly Instruction[] | MissedReason {
  const read = readNest(loop);
  if (typeof read === "string") return read;
  const nest = withOwnBases(read);
  if (nest.root.results.size > 0) return "a value that it computes is used after it";
  if (isSmallFilter(nest)) return prepareFilter(nest, context);
  if (!hasIndependentValues(nest.root)) return "each iteration needs a value from the one before";
  let refusal = "no other order would be faster";
  for (const schedule of schedulesOf(nest, context.reassociate)) {
    const version = emitVersion(nest, schedule, context.finishedLoops);
    if (version) {
      report(nest, schedule, version.isChecked, context);
      return version.slots;
    }
    refusal = "an iteration may use memory that another one writes";
  }
  return refusal;
}

export const tileNests: Pass = {
  name: "loop-tile",
  vectorizes: true,
  run(fn, context) {
    const slots: Instruction[] = [];
    const valuesBefore = fn.valueCount;
    const tileOutermost = (loop: Loop): boolean => {
      if (loop.height === 1 || context.finishedLoops.has(loop.header)) return false;
      const hasRoom = fn.valueCount <= valuesBefore + MAX_GROWTH;
      const outcome = hasRoom ? tileNest(loop, context) : "the function has grown too large";
      if (typeof outcome !== "string") {
        slots.push(...outcome);
        return true;
      }
      if (changeEach(loop.children, tileOutermost)) return true;
      context.remark("missed", `not interchanged or tiled: ${outcome}`, originOf(loop));
      return false;
    };
    const changed = changeLoops(fn, (loop) => {
      // An abandoned check leaves dead code, which counts as a change.
      const values = fn.valueCount;
      return !loop.parent && (tileOutermost(loop) || fn.valueCount > values);
    });
    promoteSlots(fn, slots);
    return changed;
  },
};
