// Interchange, outer-loop vectorisation and unroll-and-jam. Each place in memory is updated in the program's order,
// so float results stay exact.
import type { Instruction, Loop } from "@phiddle/ir";
import { changeLoops, originOf } from "../cfg/loop-form.ts";
import { promoteSlots } from "../cfg/variables.ts";
import { isSmallFilter } from "../nests/filters.ts";
import { accumulatorsOf, hasIndependentValues, type Level, type Nest } from "../nests/nest.ts";
import { readNest } from "../nests/read.ts";
import { withOwnBases } from "../nests/reshape.ts";
import { schedulesOf, type Schedule } from "../nests/schedules.ts";
import { UNTILED, type Tile } from "../nests/tiling.ts";
import { emitVersion } from "../nests/version.ts";
import { changeEach, type Pass, type PassContext, type Refusal } from "../pass.ts";

/** In values. */
const MOST_GROWTH = 12_000;
const TESTED = ", behind a test that its accesses do not overlap";

function describe({ layout, width }: Tile, level: Level, lanes: number): string {
  if (layout === "jammed") return `unrolled and jammed, ${width} iterations at once`;
  if (layout === "unrolled") return `unrolled, to move memory in ${width} x ${width} squares that are transposed`;
  const shape = width > lanes ? `${lanes} lanes x ${width / lanes}` : `${lanes} lanes`;
  return `vectorised, ${shape}${level.children.length > 0 ? ", with its inner loops in their own order" : ""}`;
}

function report(source: Nest, { nest, tiling, interchange }: Schedule, isTested: boolean, context: PassContext): void {
  let test = isTested ? TESTED : "";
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

/** A sum in memory must first move to a register. */
function prepareFilter(nest: Nest, context: PassContext): readonly Instruction[] | Refusal {
  const hasSums = nest.root.children.some((child) => accumulatorsOf(child, nest).length > 0);
  const version = hasSums && emitVersion(nest, { nest, tiling: UNTILED }, context.settled);
  if (!version) return "its inner loops are better unrolled";
  context.remark("applied", `its sums stay in registers${version.isTested ? TESTED : ""}`, originOf(nest.root.loop));
  return version.slots;
}

/** Gives the slots of the new nest. */
function tileNest(loop: Loop, context: PassContext): readonly Instruction[] | Refusal {
  const read = readNest(loop);
  if (typeof read === "string") return read;
  const nest = withOwnBases(read);
  if (nest.root.results.size > 0) return "a value that it computes is used after it";
  if (isSmallFilter(nest)) return prepareFilter(nest, context);
  if (!hasIndependentValues(nest.root)) return "each iteration needs a value from the one before";
  let refusal = "no other order would be faster";
  for (const schedule of schedulesOf(nest, context.reassociate)) {
    const version = emitVersion(nest, schedule, context.settled);
    if (version) {
      report(nest, schedule, version.isTested, context);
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
      if (loop.height === 1 || context.settled.has(loop.header)) return false;
      const hasRoom = fn.valueCount <= valuesBefore + MOST_GROWTH;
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
      // A test that was given up leaves dead code, which is a change too.
      const values = fn.valueCount;
      return !loop.parent && (tileOutermost(loop) || fn.valueCount > values);
    });
    promoteSlots(fn, slots);
    return changed;
  },
};
