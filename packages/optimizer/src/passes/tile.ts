// Outer-loop vectorisation and unroll-and-jam. Each iteration keeps its own order, so float results stay exact.
// The nest as it was stays behind, for when the test in front of the tiles fails.
import { Builder, type Instruction, type Loop, type Value } from "@phiddle/ir";
import { Aliases } from "../analysis/aliases.ts";
import { changeLoops, latchOf, originOf } from "../cfg/loop-form.ts";
import { promoteSlots } from "../cfg/variables.ts";
import { Expander } from "../emit/expander.ts";
import { emitSureTrips } from "../emit/trip-count.ts";
import { emitIsIndependent } from "../nests/independence.ts";
import type { Level, Nest } from "../nests/nest.ts";
import { readNest } from "../nests/read.ts";
import { tilingsOf, type Tile, type Tiling } from "../nests/tiling.ts";
import { NestWriter } from "../nests/writer.ts";
import { changeEach, type Pass, type PassContext } from "../pass.ts";

const TALLEST_NEST = 5;
/** In instructions. */
const LARGEST_NEST = 250;
/** In values. */
const MOST_GROWTH = 12_000;

function describe({ layout, width }: Tile, level: Level, lanes: number): string {
  if (layout === "jammed") return `unrolled and jammed, ${width} iterations at once`;
  if (layout === "unrolled") return `unrolled, to move memory in ${width} x ${width} squares that are transposed`;
  const shape = width > lanes ? `${lanes} lanes x ${width / lanes}` : `${lanes} lanes`;
  return `vectorised, ${shape}${level.children.length > 0 ? ", with its inner loops in their own order" : ""}`;
}

function report({ tiles, lanes }: Tiling, nest: Nest, isSafe: Value, context: PassContext): void {
  for (const level of nest.levels) {
    const tile = tiles.get(level);
    if (!tile || tile.width === 1) continue;
    const test = level === nest.root && isSafe.kind !== "int" ? ", behind a test that its accesses do not overlap" : "";
    context.remark("applied", describe(tile, level, lanes) + test, originOf(level.loop));
  }
}

/** Says whether the nest was tiled. */
function tileNest(nest: Nest, tiling: Tiling, slots: Instruction[], context: PassContext): boolean {
  const { loop, counting } = nest.root;
  const entry = loop.preheader!.terminator;
  const builder = Builder.before(entry);
  builder.origin = originOf(loop);
  const code = new Expander(builder);
  const trips = new Map(nest.levels.map((level) => [level, emitSureTrips(level.counting, code)]));
  const isSafe = emitIsIndependent(nest, tiling, trips, new Aliases(), code);
  if (!isSafe) return false;

  const tiles = builder.fn.addBlock("tiles");
  const writer = new NestWriter(nest, tiling, trips, builder.moveTo(tiles));
  writer.write();
  for (const phi of counting.exit.phis()) phi.addIncoming(phi.incoming(latchOf(loop)), builder.block);
  builder.jump(counting.exit);
  Builder.before(entry).branch(isSafe, tiles, loop.header);
  entry.erase();

  slots.push(...writer.slots);
  for (const header of [...writer.headers, ...nest.levels.map((level) => level.loop.header)])
    context.settled.add(header);
  report(tiling, nest, isSafe, context);
  return true;
}

export const tileNests: Pass = {
  name: "loop-tile",
  vectorizes: true,
  run(fn, context) {
    const slots: Instruction[] = [];
    const mostValues = fn.valueCount + MOST_GROWTH;
    const tileOutermost = (loop: Loop): boolean => {
      if (loop.height === 1 || fn.valueCount > mostValues || context.settled.has(loop.header)) return false;
      const isSmall = loop.height <= TALLEST_NEST && loop.instructions().length <= LARGEST_NEST;
      const nest = isSmall ? readNest(loop) : undefined;
      const tilings = nest ? tilingsOf(nest, context.reassociate) : [];
      if (tilings.some((tiling) => tileNest(nest!, tiling, slots, context))) return true;
      // A test that was given up leaves dead code.
      return changeEach(loop.children, tileOutermost) || tilings.length > 0;
    };
    const changed = changeLoops(fn, (loop) => !loop.parent && tileOutermost(loop));
    promoteSlots(fn, slots);
    return changed;
  },
};
