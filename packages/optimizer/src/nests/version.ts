// Loop versioning: emits a nest in its new schedule behind a run-time check, with the original as the fallback.
import { type Block, Builder, type Instruction } from "@phiddle/ir";
import { AliasAnalysis } from "../analysis/aliases.ts";
import { builderBefore, closeLoop, latchOf } from "../cfg/loop-form.ts";
import { Expander } from "../emit/expander.ts";
import { emitMinTripCount } from "../emit/trip-count.ts";
import { emitIsIndependent } from "./independence.ts";
import { interchangeChecks } from "./interchange.ts";
import type { LoopNest } from "./nest.ts";
import type { Schedule } from "./schedules.ts";
import { tileChecks } from "./tile-checks.ts";
import { NestWriter } from "./writer.ts";

export interface VersionedNest {
  /** The caller must promote them to SSA values. */
  readonly slots: readonly Instruction[];
  /** Whether the choice between the two nests is left to run time. */
  readonly isChecked: boolean;
}

/**
 * Returns `undefined`, and leaves dead code, if the check is known to fail. Adds the loops that need no more optimising
 * to `finishedLoops`.
 */
export function emitVersion(
  source: LoopNest,
  schedule: Schedule,
  finishedLoops: Set<Block>,
): VersionedNest | undefined {
  const { nest, tiling, interchange } = schedule;
  const { loop, counted } = source.root;
  const entry = loop.preheader!.terminator;
  const builder = builderBefore(loop);
  const code = new Expander(builder);
  const trips = new Map(source.levels.map((level) => [level.loop, emitMinTripCount(level.counted, code)]));
  const forOrder = interchange ? interchangeChecks(source, interchange, trips) : [];
  const forTiles = forOrder && tileChecks(nest, tiling, trips);
  const isSafe = forTiles && emitIsIndependent(nest, [...forOrder, ...forTiles], trips, new AliasAnalysis(), code);
  if (!isSafe) return undefined;

  const tiles = builder.fn.addBlock("tiles");
  const writer = new NestWriter(nest, tiling, trips, builder.moveTo(tiles));
  const valueAfter = writer.write();
  closeLoop(loop, counted.exit);
  for (const phi of counted.exit.phis()) phi.addIncoming(valueAfter(phi.incoming(latchOf(loop))), builder.block);
  builder.jump(counted.exit);
  Builder.before(entry).branch(isSafe, tiles, loop.header);
  entry.erase();

  // Parts of one array overlap far more often than arguments do, and the old nest is then worth improving.
  const isRareFallback = nest.accesses.every(({ base, inst }) => base !== inst);
  if (isRareFallback) for (const level of source.levels) finishedLoops.add(level.loop.header);
  if (tiling.tiles.size > 0) for (const header of writer.headers) finishedLoops.add(header);
  return { slots: writer.slots, isChecked: isSafe.kind !== "int" };
}
