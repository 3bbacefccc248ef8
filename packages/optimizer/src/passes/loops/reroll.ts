// Loop rerolling. Takes a loop that another compiler has vectorised, interleaved or unrolled back to the scalar loop
// that it was made from, so that it can be tiled and vectorised for this target.
//
//   for (i = 0; i != (n & -8); i += 8) a[i..i+8] *= 2
//   for (; i != n; i++) a[i] *= 2                         =>     for (i = 0; i != n; i++) a[i] *= 2
//
// Nothing is taken on trust from metadata. In `reroll/`, each lane of the body is read as a scalar term, and all copies
// must give the same terms (`iteration.ts`). Remainder loops must carry on with those terms (`join.ts`), or else they
// stay. Accesses that change places must be independent (`order.ts`), and if that takes a run-time check, the old code
// stays behind it.
//
// It leaves loops with an early exit, and those whose lanes do different work.
import { type Block, Builder, dominatorsOf, I64, type Instruction, type IrFunction, type Loop } from "@phiddle/ir";
import { loopsOf, poisonOf, removeUnreachableBlocks, replaceUses, type Value } from "@phiddle/ir";
import { AliasAnalysis } from "../../analysis/aliases.ts";
import { builderBefore, changeLoops, closeLoop, latchOf, originOf } from "../../cfg/loop-form.ts";
import { Expander } from "../../emit/expander.ts";
import { emitConditions } from "../../emit/versioning.ts";
import type { Pass } from "../../pass.ts";
import { emitLoop } from "../../reroll/emit.ts";
import { type Region, regionAround, type Surroundings } from "../../reroll/join.ts";
import { type OrderCheck, orderCheckOf } from "../../reroll/order.ts";
import { emitTrips, type Repetition, repetitionOf } from "../../reroll/repetition.ts";
import { type Joinable, withSunkStore } from "../../reroll/sunk-store.ts";
import { isTerm, type Term } from "../../reroll/terms.ts";

type ValueAfter = (result: Term | Value) => Value;

/**
 * Gives the code after a single loop the new loop's values. A lane or a total that is taken after the loop stays where
 * it is, and a `select` passes it over.
 */
function passOnLiveOuts({ main, exit }: Region, isNew: Value, latch: Block, valueAfter: ValueAfter): void {
  const { loop } = main.evolution;
  closeLoop(loop, exit);
  for (const phi of exit.phis()) {
    const old = phi.incoming(latchOf(loop));
    phi.addIncoming(loop.defines(old) ? valueAfter(main.liveOuts.get(old) ?? poisonOf(old.type)) : old, latch);
  }
  for (const [inst, term] of main.liveOuts) {
    if (loop.contains(inst.block)) continue;
    const phi = new Builder(exit).phi(inst.type, [[poisonOf(inst.type), latchOf(loop)]]);
    phi.addIncoming(valueAfter(term), latch);
    const chosen: Instruction = Builder.before(inst.next!).select(isNew, phi, inst);
    replaceUses(inst, chosen, (user) => user !== chosen);
  }
}

function replaceRegion(region: Region, { conditions, outside }: OrderCheck): void {
  const { main, entry, exit, starts, results } = region;
  const { loop } = main.evolution;
  const origin = originOf(loop);
  const code = new Expander(Object.assign(Builder.before(entry.terminator), { origin }));
  const trips = region.trips ? code.integer(region.trips, I64) : emitTrips(main, code);
  const checking = outside ? new Expander(builderBefore(outside)) : code;
  const isNew = emitConditions(conditions, checking, new Map([[loop, code.resize(trips, I64)]]));

  const [preheader, fallback] = [entry.fn.addBlock("preheader"), entry.fn.addBlock("original")];
  entry.moveTail(entry.terminator, fallback);
  const before = code.builder.moveTo(entry);
  if (conditions.length > 0) before.branch(isNew, preheader, fallback);
  else before.jump(preheader);
  const wanted = [...(results ?? main.liveOuts).values()].filter(isTerm);
  const { latch, values } = emitLoop(main, {
    before: before.moveTo(preheader),
    exit,
    origin,
    trips,
    starts,
    results: wanted,
  });
  const valueAfter: ValueAfter = (result) => (isTerm(result) ? values[wanted.indexOf(result)]! : result);
  if (results) for (const [phi, result] of results) phi.addIncoming(valueAfter(result), latch);
  else passOnLiveOuts(region, isNew, latch, valueAfter);
}

/** `seeds` are the loops that hold several copies. No two regions share a loop. */
function findRegions(fn: IrFunction, seeds: readonly Repetition[]): [Region, OrderCheck][] {
  const [dominators, loops, aliases] = [dominatorsOf(fn), loopsOf(fn), new AliasAnalysis()];
  const free = new Map<Loop, Joinable | undefined>(seeds.map((seed) => [seed.evolution.loop, withSunkStore(seed)]));
  const around: Surroundings = {
    dominators,
    loopAround: (block) => loops.around(block),
    repetitionAt(header) {
      const loop = loops.around(header);
      if (loop && !free.has(loop)) free.set(loop, repetitionOf(loop, 1));
      return loop && free.get(loop);
    },
  };
  const rankOf = ({ evolution }: Repetition): number => dominators.rank(evolution.loop.header);
  const found: [Region, OrderCheck][] = [];
  for (const seed of seeds.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (!free.get(seed.evolution.loop)) continue;
    const region = regionAround(seed, around);
    const check = orderCheckOf(region, aliases, dominators);
    if (!check) continue;
    for (const { evolution } of region.loops) free.set(evolution.loop, undefined);
    found.push([region, check]);
  }
  return found;
}

export const rerollLoops: Pass = {
  name: "loop-reroll",
  vectorizes: true,
  run(fn, context) {
    const seeds: Repetition[] = [];
    changeLoops(fn, (loop) => {
      const seed = context.finishedLoops.has(loop.header) ? undefined : repetitionOf(loop, 2);
      if (seed) seeds.push(seed);
      return false;
    });
    const regions = seeds.length > 0 ? findRegions(fn, seeds) : [];
    // From the last, as a region's terms may name values that an earlier one replaces.
    for (const [region, check] of regions.toReversed()) {
      const { main, loops, results } = region;
      const joined = results ? ", and joined with its remainder" : "";
      context.remark(
        "applied",
        `rerolled from ${main.copies} iterations at a time${joined}`,
        originOf(main.evolution.loop),
      );
      for (const { evolution } of loops) context.finishedLoops.add(evolution.loop.header);
      replaceRegion(region, check);
    }
    removeUnreachableBlocks(fn);
    return regions.length > 0;
  },
};
