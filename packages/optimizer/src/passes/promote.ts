// Keeps in a register a place that an innermost loop updates, where only a test at run time can tell that the loop's
// other pointers stay clear of it. The loop may then be vectorised as a reduction.
import type { Instruction, Loop, Value } from "@phiddle/ir";
import { pointerOf } from "../analysis/accesses.ts";
import { changeLoops, originOf } from "../cfg/loop-form.ts";
import { promoteSlots } from "../cfg/variables.ts";
import { accumulatorsOf, type Nest } from "../nests/nest.ts";
import { readNest } from "../nests/read.ts";
import { UNTILED } from "../nests/tiling.ts";
import { emitVersion } from "../nests/version.ts";
import type { Pass } from "../pass.ts";

/** In values. */
const MOST_GROWTH = 6000;
const MOST_PLACES = 6;

function placesIn(loop: Loop): Set<Value> {
  const stores = loop.instructions().filter(({ op }) => op === "store");
  return new Set(stores.map(pointerOf).filter((pointer) => !loop.defines(pointer)));
}

/** Each place counts as a base of its own, so that it is tested against the rest of its array too. */
function readWithPlaces(loop: Loop): Nest | undefined {
  const places = placesIn(loop);
  const nest = places.size > 0 && places.size <= MOST_PLACES ? readNest(loop) : undefined;
  if (typeof nest !== "object") return undefined;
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
      if (!nest || accumulatorsOf(nest.root, nest).length === 0) return false;
      const version = emitVersion(nest, { nest, tiling: UNTILED }, context.settled);
      // A test that was given up leaves dead code, which is a change too.
      if (!version) return true;
      slots.push(...version.slots);
      const message = "what it updates stays in a register, behind a test that its accesses do not overlap";
      context.remark("applied", message, originOf(loop));
      return true;
    });
    promoteSlots(fn, slots);
    return changed;
  },
};
