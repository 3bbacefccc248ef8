// The candidate schedules of a nest: combinations of interchange, distribution and tiling.
import { distributed } from "./distribution.ts";
import { interchanged, sumsInnermost, unitStrideInnermost, type Interchange } from "./interchange.ts";
import type { LoopNest } from "./nest.ts";
import { registerTiling, rootTiling, UNTILED, type Tiling } from "./tiling.ts";

export interface Schedule {
  /** The nest to write, whose loops may have been interchanged or distributed. */
  readonly nest: LoopNest;
  readonly tiling: Tiling;
  /** In the levels of the nest as it was read. */
  readonly interchange?: Interchange;
}

/** Best first, for a root with no loop-carried values. `emitIsIndependent` decides whether dependences allow each. */
export function* schedulesOf(source: LoopNest, reassociate: boolean): Generator<Schedule> {
  function* tiled(nest: LoopNest, choose: typeof rootTiling, interchange?: Interchange): Generator<Schedule> {
    const tiling = choose(nest, reassociate);
    if (tiling) yield { nest, tiling, interchange };
  }
  const forRegisters = sumsInnermost(source);
  if (forRegisters) yield* tiled(interchanged(source, forRegisters), registerTiling, forRegisters);
  yield* tiled(source, registerTiling);

  const interchange = unitStrideInnermost(source);
  if (interchange) {
    const nest = interchanged(source, interchange);
    yield* tiled(nest, rootTiling, interchange);
    yield { nest, tiling: UNTILED, interchange };
  }
  yield* tiled(source, rootTiling);
  const parted = distributed(source);
  if (parted) yield* tiled(parted, rootTiling);
}
