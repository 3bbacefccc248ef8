// Keeps in a register a place that an innermost loop updates, or what it stores for the next iteration to load, behind a
// test that the loop's other pointers stay clear of it. The loop may then be vectorised as a reduction.
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { changeLoops, originOf } from "../cfg/loop-form.ts";
import { promoteSlots } from "../cfg/variables.ts";
import { accumulatorsOf, forwardingsOf, type Nest } from "../nests/nest.ts";
import { readNest } from "../nests/read.ts";
import { UNTILED } from "../nests/tiling.ts";
import { emitVersion } from "../nests/version.ts";
import type { Pass } from "../pass.ts";

/** In values. */
const MOST_GROWTH = 6000;
const MOST_PLACES = 6;

/** The places that the loop stores to over and over. Nothing if it has no store, or too many such places. */
function placesIn(loop: Loop): Set<Value> | undefined {
  const stores = loop.instructions().filter(({ op }) => op === "store");
  const places = new Set(stores.map(pointerOf).filter((pointer) => !loop.defines(pointer)));
  return stores.length > 0 && places.size <= MOST_PLACES ? places : undefined;
}

/** Each place counts as a base of its own, so that it is tested against the rest of its array too. */
function readWithPlaces(loop: Loop): Nest | undefined {
  const places = placesIn(loop);
  const nest = places && readNest(loop);
  if (!places || typeof nest !== "object") return undefined;
  const accesses = nest.accesses.map((access) => {
    const pointer = pointerOf(access.inst);
    return places.has(pointer) ? { ...access, base: pointer } : access;
  });
  return { ...nest, accesses };
}

export const promoteBehindTests: Pass = {
  name: "loop-promote",
  run(fn, context) {
    const slots: Instruction[] = [];
    const mostValues = fn.valueCount + MOST_GROWTH;
    const changed = changeLoops(fn, (loop) => {
      if (loop.height > 1 || fn.valueCount > mostValues || context.settled.has(loop.header)) return false;
      const nest = readWithPlaces(loop);
      if (!nest || accumulatorsOf(nest.root, nest).length + forwardingsOf(nest.root, nest).size === 0) return false;
      const version = emitVersion(nest, { nest, tiling: UNTILED }, context.settled);
      // A test that was given up leaves dead code, which is a change too.
      if (!version) return true;
      slots.push(...version.slots);
      const test = version.isTested ? ", behind a test that its accesses do not overlap" : "";
      context.remark("applied", `what it updates stays in a register${test}`, originOf(loop));
      return true;
    });
    promoteSlots(fn, slots);
    return changed;
  },
};
