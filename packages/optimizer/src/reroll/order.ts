// When a region's iterations may run one after another. Vector code does each instruction for all its copies before
// the next, so some accesses change places, and each such pair must be independent. The check that the other compiler
// left in front of the loop often shows that. If not, ours is made outside as many loops as it can be, so that those
// can be tiled.
import { type Dominators, I64, type Instruction, type Loop, madeBy, uniformInt } from "@phiddle/ir";
import { layoutOf } from "../analysis/accesses.ts";
import { type Affine, invariant, offsetBy } from "../analysis/affine.ts";
import type { AliasAnalysis } from "../analysis/aliases.ts";
import { type Fact, factsAt } from "../analysis/branch-conditions.ts";
import type { Condition } from "../analysis/conditions.ts";
import { allOf, ANY, type Distance, independence, SAME } from "../analysis/dependences.ts";
import { maskedAccessOf } from "../analysis/masked-accesses.ts";
import { type MemoryAccess, symbolicLastOf } from "../analysis/memory-access.ts";
import { invertPredicate } from "../analysis/operators.ts";
import { basePointerOf, constantOf, mapAtoms, minus, plus, type Polynomial } from "../analysis/polynomial.ts";
import { extendOutwards, ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { countedExitOf } from "../analysis/trip-count.ts";
import type { Occurrence } from "./copy-reader.ts";
import type { Region } from "./join.ts";
import { tripsOf } from "./repetition.ts";
import type { Operation } from "./terms.ts";

const MAX_OUTER_LOOPS = 3;
const MAX_ACCESSES = 48;

/** Two accesses that change places, when the second is so many iterations after the first. */
interface Swap {
  readonly first: Operation;
  readonly second: Operation;
  readonly distance: Distance;
  /** What is known where they do. */
  readonly facts: readonly Fact[];
}

export interface OrderCheck {
  readonly conditions: readonly Condition[];
  /** The outermost loop that does not change them. Absent if they belong at the region's entry. */
  readonly outside?: Loop | undefined;
}

/** The distances at which the two change places, if the first comes first in an iteration. */
function distancesOf(firsts: readonly Occurrence[], seconds: readonly Occurrence[]): Distance[] {
  if ([firsts, seconds].some((places) => places[0]!.time === Infinity)) return firsts === seconds ? [] : [ANY];
  const found = new Set<number>();
  for (const first of firsts) {
    for (const second of seconds) {
      const isSelf = firsts === seconds && first.copy === second.copy;
      if (!isSelf && first.time < second.time !== first.copy <= second.copy) found.add(second.copy - first.copy);
    }
  }
  return [-1, 0, 1]
    .map((sign) => [...found].filter((distance) => Math.sign(distance) === sign))
    .flatMap((some) => (some.length > 0 ? [[Math.min(...some), Math.max(...some)] as const] : []));
}

function swapsIn(effects: Region["effects"][number], aliases: AliasAnalysis, dominators: Dominators): Swap[] {
  const accesses = [...effects.keys()].filter(({ op }) => op === "load" || op === "store");
  const instOf = (term: Operation): Instruction => effects.get(term)![0]!.inst;
  const facts = accesses[0] ? factsAt(instOf(accesses[0]).block, dominators) : [];
  return accesses.flatMap((first, index) =>
    accesses.slice(index).flatMap((second) => {
      const [one, other] = [first, second].map((term) => maskedAccessOf(instOf(term))!);
      if ((!one!.stored && !other!.stored) || aliases.areApart(one!.pointer, other!.pointer)) return [];
      const distances = distancesOf(effects.get(first)!, effects.get(second)!);
      return distances.map((distance) => ({ first, second, distance, facts }));
    }),
  );
}

/** Whether a fact of the form `p - q >=u c` shows that the condition holds. */
function implies({ condition, holds }: Fact, wanted: Condition, evolution: ScalarEvolution): boolean {
  const test = madeBy(condition, "icmp");
  const bound = test?.operand(0).type === I64 ? (uniformInt(test.operand(1)) ?? -1n) : -1n;
  if (!test || bound < 0n || wanted.kind !== "apart" || layoutOf(test).indexBits() !== 64) return false;
  const predicate = holds ? test.predicate : invertPredicate(test.predicate);
  const tested = predicate.startsWith("ug") ? evolution.of(test.operand(0)) : undefined;
  if (tested?.step.size !== 0) return false;
  const difference = mapAtoms(tested.start, ({ value }) => {
    const pointer = value.type === I64 ? madeBy(value, "ptrtoint")?.operand(0) : undefined;
    return pointer && evolution.of(pointer)?.start;
  });
  const excluded = predicate === "uge" ? bound - 1n : bound;
  const isWithin = (least: bigint | undefined, most: bigint | undefined): boolean =>
    least !== undefined && most !== undefined && least >= 0n && least <= most && most <= excluded;
  const [least, greatest] = [wanted.least, wanted.greatest];
  // The range of the distance holds zero only for the differences between these limits.
  const offset = (limit: Polynomial, apply: typeof plus): bigint | undefined =>
    constantOf(apply(difference, limit), 64);
  return (
    isWithin(offset(greatest, minus), offset(least, minus)) || isWithin(offset(least, plus), offset(greatest, plus))
  );
}

/** The conditions for all iterations of the `outer` loops, outermost first. */
function conditionsFor(
  region: Region,
  swaps: readonly Swap[],
  outer: readonly ScalarEvolution[],
): Condition[] | undefined {
  const { main, trips, starts } = region;
  const { layout } = region.entry.fn.module;
  const extend = (affine: Affine, depth: number): Affine | undefined =>
    extendOutwards(affine, outer.slice(0, depth), layout.indexBits());
  const counts = outer.map((evolution) => {
    const counted = countedExitOf(evolution);
    return counted && tripsOf({ counted, evolution, copies: 1 });
  });
  const bounds = [...counts, trips].map((count, depth) => count && extend(offsetBy(invariant(count), -1), depth));
  if (outer.length === 0) bounds[0] ??= symbolicLastOf(main.evolution.loop);
  if (!bounds.every((last) => last !== undefined)) return undefined;

  function accessOf(term: Operation): MemoryAccess | undefined {
    const address = term.operands.at(-1)!;
    if (address.kind !== "affine" || address.type.kind !== "ptr" || address.type.space !== 0) return undefined;
    const affine = extend({ start: starts.get(address) ?? address.start, steps: [address.step] }, outer.length);
    const size = BigInt(layout.storeSize((term.op === "load" ? term : term.operands[0]!).type));
    const { inst } = main.effects.get(term)![0]!;
    return affine && { ...affine, inst, base: basePointerOf(affine.start), size, bounds: bounds as Affine[] };
  }

  return allOf(
    swaps.map(({ first, second, distance, facts }) => {
      const [source, sink] = [accessOf(first), accessOf(second)];
      const conditions = source && sink && independence(source, sink, [...outer.map(() => SAME), distance]);
      return conditions?.filter((condition) => !facts.some((fact) => implies(fact, condition, main.evolution)));
    }),
  );
}

/** `undefined` if no check will do. */
export function orderCheckOf(region: Region, aliases: AliasAnalysis, dominators: Dominators): OrderCheck | undefined {
  if (region.main.effects.size > MAX_ACCESSES) return undefined;
  const swaps = region.effects.flatMap((effects) => swapsIn(effects, aliases, dominators));
  const conditions = conditionsFor(region, swaps, []);
  let check: OrderCheck | undefined = conditions && { conditions };
  const outer: ScalarEvolution[] = [];
  let loop = region.main.evolution.loop.parent;
  for (; loop?.preheader && check?.conditions.length && outer.length < MAX_OUTER_LOOPS; loop = loop.parent) {
    outer.unshift(new ScalarEvolution(loop));
    const hoisted = conditionsFor(region, swaps, outer);
    if (!hoisted) break;
    check = { conditions: hoisted, outside: loop };
  }
  return check;
}
