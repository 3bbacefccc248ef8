// The conditions under which each block of a loop's body runs, if the body is nested `if`s.
import type { Block, Loop, Value } from "@phiddle/ir";
import type { Fact } from "../analysis/branch-conditions.ts";

/** A conjunction, from the outermost branch in. */
export type Guard = readonly Fact[];

/** Some edges into a block, taken under a guard: one edge, or those of both sides of a branch. */
export type Arrival =
  | { readonly guard: Guard; readonly from: Block }
  | { readonly guard: Guard; readonly condition: Value; readonly whenTrue: Arrival; readonly whenFalse: Arrival };

function edgeFrom(from: Block, to: Block, guard: Guard): Arrival {
  const { operands, targets } = from.terminator;
  const [condition] = operands;
  return { from, guard: condition ? [...guard, { condition, holds: targets[0] === to }] : guard };
}

/** Pairs the two sides of each branch, innermost first. `undefined` if more than one arrival is left. */
function join(edges: readonly Arrival[]): Arrival | undefined {
  const open = edges.toSorted((a, b) => a.guard.length - b.guard.length);
  while (open.length > 1) {
    const one = open.pop()!;
    const last = one.guard.at(-1);
    const guard = one.guard.slice(0, -1);
    const at = open.findIndex(
      (other) =>
        other.guard.length === one.guard.length &&
        other.guard.every((fact, index) =>
          index < guard.length
            ? fact === guard[index]
            : fact.condition === last!.condition && fact.holds !== last!.holds,
        ),
    );
    if (!last || at < 0) return undefined;
    const [other] = open.splice(at, 1) as [Arrival];
    const [whenTrue, whenFalse] = last.holds ? [one, other] : [other, one];
    open.push({ guard, condition: last.condition, whenTrue, whenFalse });
    open.sort((a, b) => a.guard.length - b.guard.length);
  }
  return open[0];
}

const MAX_EDGES = 8;

/** For an innermost loop that leaves only at its latch. */
export function arrivalsIn(loop: Loop): Map<Block, Arrival> | undefined {
  const arrivals = new Map<Block, Arrival>();
  for (const block of loop.blocks) {
    if (block.terminator.op !== "br" || block.predecessors.length > MAX_EDGES) return undefined;
    if (block !== loop.header && !block.predecessors.every((from) => arrivals.has(from))) return undefined;
    const arrival =
      block === loop.header
        ? { from: loop.preheader!, guard: [] }
        : join(block.predecessors.map((from) => edgeFrom(from, block, arrivals.get(from)!.guard)));
    if (!arrival) return undefined;
    arrivals.set(block, arrival);
  }
  return arrivals;
}
