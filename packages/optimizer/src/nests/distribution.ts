// Loop distribution, for one case: an inner loop that both reduces a row and updates a row, as in `atax`, is split in
// two, since each half vectorises along a different loop. The halves share no base that is stored to, so their order
// does not matter.
import type { Instruction } from "@phiddle/ir";
import { accessOf, instructionsOf, isFixedAlong, isInnermost, isStore, type Level, type LoopNest } from "./nest.ts";
import { type LoopShape, reshape } from "./reshape.ts";

/** The backward slice of `ends`: the steps of the level that they depend on, in order. */
function sliceOf(ends: readonly Instruction[], level: Level): Instruction[] {
  const steps = instructionsOf(level);
  const needed = new Set(ends);
  for (const inst of needed) {
    const inputs = inst.op === "load" ? [] : inst.operands;
    for (const step of steps) if (inputs.includes(step)) needed.add(step);
  }
  return steps.filter((step) => needed.has(step));
}

function halvesOf(level: Level, nest: LoopNest): LoopShape[] | undefined {
  const stores = nest.accesses.filter((access) => access.level === level && isStore(access));
  const storesThat = (areFixed: boolean): Instruction[] =>
    stores.filter((store) => isFixedAlong(store, level.depth) === areFixed).map(({ inst }) => inst);
  const folding = sliceOf([...storesThat(true), ...level.results], level);
  const updating = sliceOf(storesThat(false), level);
  if (folding.length === 0 || updating.length === 0 || updating.some((inst) => inst.op === "phi")) return undefined;
  const halves = [folding, updating];
  const isShared = stores.some(({ base }) =>
    halves.every((half) => half.some((inst) => accessOf(inst, level, nest)?.base === base)),
  );
  return isShared ? undefined : halves.map((steps) => ({ kind: "shape", source: level, steps }));
}

export function distributed(nest: LoopNest): LoopNest | undefined {
  const replacements = new Map<Level, LoopShape[]>();
  for (const level of nest.root.children.filter(isInnermost)) {
    const halves = halvesOf(level, nest);
    if (halves) replacements.set(level, halves);
  }
  return replacements.size > 0 ? reshape(nest, replacements) : undefined;
}
