// Writes a nest to a schedule. The nest as it was stays behind, for when the test in front of the new one fails.
import { Builder, type Block, type Instruction } from "@phiddle/ir";
import { Aliases } from "../analysis/aliases.ts";
import { builderBefore, closeLoop, latchOf } from "../cfg/loop-form.ts";
import { Expander } from "../emit/expander.ts";
import { emitSureTrips } from "../emit/trip-count.ts";
import { emitIsIndependent } from "./independence.ts";
import { interchangeMargins } from "./interchange.ts";
import type { Nest } from "./nest.ts";
import type { Schedule } from "./schedules.ts";
import { tileMargins } from "./tile-margins.ts";
import { NestWriter } from "./writer.ts";

export interface Version {
  /** The caller's to promote. */
  readonly slots: readonly Instruction[];
  /** Whether the choice between the two nests is left to run time. */
  readonly isTested: boolean;
}

/** Nothing if the test could never pass, which leaves dead code. `settled` gains the loops that need no more work. */
export function emitVersion(source: Nest, schedule: Schedule, settled: Set<Block>): Version | undefined {
  const { nest, tiling, interchange } = schedule;
  const { loop, counting } = source.root;
  const entry = loop.preheader!.terminator;
  const builder = builderBefore(loop);
  const code = new Expander(builder);
  const trips = new Map(source.levels.map((level) => [level.loop, emitSureTrips(level.counting, code)]));
  const forOrder = interchange ? interchangeMargins(source, interchange, trips) : [];
  const forTiles = forOrder && tileMargins(nest, tiling, trips);
  const isSafe = forTiles && emitIsIndependent(nest, [...forOrder, ...forTiles], trips, new Aliases(), code);
  if (!isSafe) return undefined;

  const tiles = builder.fn.addBlock("tiles");
  const writer = new NestWriter(nest, tiling, trips, builder.moveTo(tiles));
  const valueAfter = writer.write();
  closeLoop(loop, counting.exit);
  for (const phi of counting.exit.phis()) phi.addIncoming(valueAfter(phi.incoming(latchOf(loop))), builder.block);
  builder.jump(counting.exit);
  Builder.before(entry).branch(isSafe, tiles, loop.header);
  entry.erase();

  // Parts of one array overlap far more often than arguments do, and the old nest is then worth improving.
  const isSpare = nest.accesses.every(({ base, inst }) => base !== inst);
  if (isSpare) for (const level of source.levels) settled.add(level.loop.header);
  if (tiling.tiles.size > 0) for (const header of writer.headers) settled.add(header);
  return { slots: writer.slots, isTested: isSafe.kind !== "int" };
}
