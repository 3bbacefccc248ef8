// Loop distribution (Allen and Kennedy). Parts an innermost loop in two: what depends on the iteration before, and what
// does not. Each half may then take its lanes along another loop.
//
//   for j { s += a[j] * x[j]; y[j] += a[j] * t }     =>     for j { s += a[j] * x[j] }  for j { y[j] += a[j] * t }
//
// What both halves need is loaded or computed twice.
import type { Value } from "@phiddle/ir";
import { isFixedAlong } from "../analysis/affine.ts";
import { LATER, SAME } from "../analysis/dependences.ts";
import { isStore } from "../analysis/memory-access.ts";
import { noDependence, within } from "./legality.ts";
import { registersOf } from "./registers.ts";
import {
  type Access,
  accessesIn,
  depthOf,
  inputsOf,
  isInnermost,
  type Level,
  outputsOf,
  type Rewrite,
  type Step,
} from "./tree.ts";

/** The backward slice: the steps that define some values, and those that they need, in order. */
function sliceOf(values: readonly Value[], { body }: Level): Step[] {
  const needed = new Set(values);
  const slice: Step[] = [];
  for (const step of body.toReversed()) {
    if (!outputsOf(step).some((output) => needed.has(output))) continue;
    slice.unshift(step);
    for (const input of inputsOf(step)) needed.add(input);
  }
  return slice;
}

export function distributionsOf(level: Level): Rewrite[] {
  const { carried, results, body, loop } = level;
  const depth = depthOf(level);
  const stores = isInnermost(level) ? accessesIn(level).filter(isStore) : [];
  const forwarding = [...registersOf(level).forwarded.values()];
  const free = stores.filter((store) => !isFixedAlong(store, depth) && !forwarding.includes(store));
  const bound = stores.filter((store) => !free.includes(store));
  const ends = [...bound.map(({ inst }) => inst), ...results, ...carried.map(({ next }) => next)];
  const serial = { ...level, body: sliceOf(ends, level) };
  // A step belongs to one place in the tree, so this half has copies.
  const copies = sliceOf(
    free.map(({ inst }) => inst),
    level,
  ).map((step) => ({ ...step }));
  const parallel = { ...level, carried: [], results: [], body: copies };
  const positionOf = (access: Access): number => body.findIndex((step) => outputsOf(step).includes(access.inst));
  const own = new Set<Value>([...results, ...carried.map(({ phi }) => phi)]);
  const isEntangled = inputsOf(parallel).some((input) => own.has(input));
  if (ends.length === 0 || free.length === 0 || isEntangled) return [];
  return [
    [serial, parallel],
    [parallel, serial],
  ].map(([first, second]) => ({
    steps: [first!, second!],
    remark: ["its sums and its updates now run in separate loops", loop],
    legality: () =>
      noDependence(accessesIn(second!), accessesIn(first!), (source, sink) =>
        (positionOf(source) < positionOf(sink) ? [SAME, LATER] : [LATER]).map((distance) => within(depth, distance)),
      ),
  }));
}
