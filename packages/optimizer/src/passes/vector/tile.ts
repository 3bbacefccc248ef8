// The optimiser of loop nests. It reads a nest as a tree, chooses a schedule by cost, and emits that behind a run-time
// check. `loops/` has the parts.
//
//   for i { for j { for k { c[i][j] += a[i][k] * b[k][j] } } }
//   =>  for i by 4 { for j by 8 { for k { a 4 x 8 tile of c, in vector registers, += ... } } }
//
// Where a nest as a whole is not regular enough, the nests within it are tried.
import type { Instruction, IrFunction, Loop } from "@phiddle/ir";
import { changeLoops, originOf } from "../../cfg/loop-form.ts";
import { promoteSlots } from "../../cfg/ssa-construction.ts";
import { readNest } from "../../loops/read.ts";
import { type Schedule, scheduleOf } from "../../loops/schedule.ts";
import type { Tile } from "../../loops/frame.ts";
import type { Tiling } from "../../loops/tiling.ts";
import { isInnermost, type Level, type Rewrite } from "../../loops/tree.ts";
import { emitVersion } from "../../loops/version.ts";
import { changeEach, type MissedReason, type Pass, type PassContext } from "../../pass.ts";

/** How many values a pass may add to a function. */
const MAX_GROWTH = 12_000;
const CHECKED = ", behind a run-time check that its accesses do not overlap";
const PACKED = "what all its iterations read is first packed, to stay in the cache";
const NO_GAIN = "no other order would be faster and keep its dependences";

function describe({ layout, width, lanes, tail }: Tile, level: Level): string {
  const rest = tail === undefined ? "" : "; what depends on the iteration before runs one at a time";
  if (layout === "jammed") return `unrolled and jammed, ${width} iterations at once${rest}`;
  if (layout === "unrolled") return `unrolled, to move memory in ${width} x ${width} squares that are transposed`;
  const shape = width > lanes ? `${lanes} lanes x ${width / lanes}` : `${lanes} lanes`;
  return `vectorised, ${shape}${isInnermost(level) ? "" : ", with its inner loops in their own order"}${rest}`;
}

/** An innermost loop outside any tile is left to the loop vectoriser, which has its own remark. */
function tileRemarks(tilings: Tiling["inner"], isInTile: boolean): Rewrite["remark"][] {
  return [...tilings].flatMap(([level, { tile, inner, panels }]) => [
    ...(panels ? [[PACKED, level.loop] as const] : []),
    ...(tile && (isInTile || !isInnermost(level)) ? [[describe(tile, level), level.loop] as const] : []),
    ...tileRemarks(inner, isInTile || tile !== undefined),
  ]);
}

function report(loop: Loop, schedule: Schedule, isChecked: boolean, context: PassContext): void {
  const remarks = [...schedule.remarks, ...tileRemarks(schedule.plans, false)];
  if (remarks.length === 0) remarks.push(["what it updates stays in a register", loop]);
  remarks.forEach(([message, about], index) => {
    context.remark("applied", index === 0 && isChecked ? message + CHECKED : message, originOf(about));
  });
}

/** Returns the stack slots of the new nest, which need promoting. */
function reschedule(loop: Loop, context: PassContext): readonly Instruction[] | MissedReason {
  const nest = readNest(loop);
  if (typeof nest === "string") return nest;
  const schedule = scheduleOf([nest.root], context.reassociate);
  if (!schedule) return NO_GAIN;
  const version = emitVersion(nest, schedule, context.finishedLoops);
  if (!version) return "an iteration may use memory that another one writes";
  report(loop, schedule, version.isChecked, context);
  return version.slots;
}

/** `change` is given each loop, innermost first, and a function that reschedules one or says why not. */
function rescheduleLoops(
  fn: IrFunction,
  context: PassContext,
  change: (loop: Loop, attempt: (loop: Loop) => MissedReason | undefined) => void,
): boolean {
  const slots: Instruction[] = [];
  const mostValues = fn.valueCount + MAX_GROWTH;
  const attempt = (loop: Loop): MissedReason | undefined => {
    const outcome = fn.valueCount <= mostValues ? reschedule(loop, context) : "the function has grown too large";
    if (typeof outcome === "string") return outcome;
    slots.push(...outcome);
    return undefined;
  };
  const changed = changeLoops(fn, (loop) => {
    // An abandoned check leaves dead code, which counts as a change.
    const values = fn.valueCount;
    change(loop, attempt);
    return fn.valueCount > values;
  });
  promoteSlots(fn, slots);
  return changed;
}

export const tileNests: Pass = {
  name: "loop-tile",
  vectorizes: true,
  run: (fn, context) =>
    rescheduleLoops(fn, context, (outermost, attempt) => {
      const isFinished = ({ header, children }: Loop): boolean =>
        context.finishedLoops.has(header) || (children.length > 0 && children.every(isFinished));
      const tile = (loop: Loop): boolean => {
        if (loop.height === 1 || isFinished(loop)) return false;
        const reason = attempt(loop);
        if (!reason || (reason !== NO_GAIN && changeEach(loop.children, tile))) return true;
        context.remark("missed", `not interchanged or tiled: ${reason}`, originOf(loop));
        return false;
      };
      if (!outermost.parent) tile(outermost);
    }),
};

/** The same for the innermost loops that are left, which gains most where LICM could not rule out an overlap. */
export const promoteBehindChecks: Pass = {
  name: "loop-promote",
  run: (fn, context) =>
    rescheduleLoops(fn, context, (loop, attempt) => {
      const stores = loop.height === 1 && loop.instructions().some(({ op }) => op === "store");
      if (stores && !context.finishedLoops.has(loop.header)) attempt(loop);
    }),
};
