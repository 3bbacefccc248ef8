// Scalar promotion behind a run-time check, for what LICM must leave because pointers may alias. A location that an
// innermost loop updates stays in a register, and so does a value that it stores for the next iteration to load.
//
//   for i { *s += a[i] }     =>     if (s is outside a[0..n]) { r = *s; for i { r += a[i] }; *s = r } else the original
//
// The new loop may then be vectorised as a reduction.
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { pointerOf } from "../../analysis/accesses.ts";
import { changeLoops, originOf } from "../../cfg/loop-form.ts";
import { promoteSlots } from "../../cfg/ssa-construction.ts";
import { accumulatorsOf, forwardingsOf, type LoopNest } from "../../nests/nest.ts";
import { readNest } from "../../nests/read.ts";
import { UNTILED } from "../../nests/tiling.ts";
import { emitVersion } from "../../nests/version.ts";
import type { Pass } from "../../pass.ts";

/** How many values the pass may add to a function. */
const MAX_GROWTH = 6000;
const MAX_PLACES = 6;

/** The loop-invariant addresses that the loop stores to. `undefined` if it has no store, or too many such addresses. */
function placesIn(loop: Loop): Set<Value> | undefined {
  const stores = loop.instructions().filter(({ op }) => op === "store");
  const places = new Set(stores.map(pointerOf).filter((pointer) => !loop.defines(pointer)));
  return stores.length > 0 && places.size <= MAX_PLACES ? places : undefined;
}

/**
 * Gives each such address a base of its own, so that the run-time check separates it from the rest of its array too.
 */
function readWithPlaces(loop: Loop): LoopNest | undefined {
  const places = placesIn(loop);
  const nest = places && readNest(loop);
  if (!places || typeof nest !== "object") return undefined;
  const accesses = nest.accesses.map((access) => {
    const pointer = pointerOf(access.inst);
    return places.has(pointer) ? { ...access, base: pointer } : access;
  });
  return { ...nest, accesses };
}

export const promoteBehindChecks: Pass = {
  name: "loop-promote",
  run(fn, context) {
    const slots: Instruction[] = [];
    const mostValues = fn.valueCount + MAX_GROWTH;
    const changed = changeLoops(fn, (loop) => {
      if (loop.height > 1 || fn.valueCount > mostValues || context.finishedLoops.has(loop.header)) return false;
      const nest = readWithPlaces(loop);
      if (!nest || accumulatorsOf(nest.root, nest).length + forwardingsOf(nest.root, nest).size === 0) return false;
      const version = emitVersion(nest, { nest, tiling: UNTILED }, context.finishedLoops);
      // An abandoned check leaves dead code, which counts as a change.
      if (!version) return true;
      slots.push(...version.slots);
      const test = version.isChecked ? ", behind a run-time check that its accesses do not overlap" : "";
      context.remark("applied", `what it updates stays in a register${test}`, originOf(loop));
      return true;
    });
    promoteSlots(fn, slots);
    return changed;
  },
};
