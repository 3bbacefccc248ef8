// Gives the steps of a nest another tree of loops. Only the description changes: `NestWriter` makes the code.
import type { Instruction } from "@phiddle/ir";
import { ZERO } from "../analysis/polynomial.ts";
import {
  accessOf,
  instructionsOf,
  isFixedAlong,
  isInnermost,
  isSamePlace,
  isStore,
  isWithin,
  sameBaseAccesses,
  stepAlong,
} from "./nest.ts";
import type { Level, LoopNest, NestAccess } from "./nest.ts";

/** A loop with the iterations of `source`. */
export interface LoopShape {
  readonly kind: "shape";
  readonly source: Level;
  readonly steps: readonly (Instruction | LoopShape)[];
}

/** Moves loads out of the inner loops that do not change them. That needs other bases not to overlap theirs. */
export function hoistLoads(nest: LoopNest): void {
  for (const level of nest.levels.slice(1).toReversed()) {
    const parent = level.parent!;
    for (const inst of instructionsOf(level)) {
      const access = accessOf(inst, level, nest);
      if (!access || !isFixedAlong(access, level.depth) || sameBaseAccesses(access, nest, level).some(isStore))
        continue;
      level.steps.splice(level.steps.indexOf(inst), 1);
      parent.steps.splice(parent.steps.indexOf(level), 0, inst);
      const hoisted = { ...access, level: parent, steps: access.steps.slice(0, level.depth) };
      nest.accesses[nest.accesses.indexOf(access)] = hoisted;
    }
  }
}

/**
 * Gives a load a base of its own if its loop updates a fixed element of the same array, as triangular solvers do. The
 * run-time check then separates the two, and the element can stay in a register.
 */
export function withOwnBases(nest: LoopNest): LoopNest {
  const isApart = (load: NestAccess): boolean => {
    const stores = isInnermost(load.level) ? sameBaseAccesses(load, nest, load.level).filter(isStore) : [];
    const isAnother = (store: NestAccess): boolean =>
      isFixedAlong(store, load.level.depth) && !isSamePlace(store, load);
    return !isStore(load) && stores.length > 0 && stores.every(isAnother);
  };
  return {
    ...nest,
    accesses: nest.accesses.map((access) => (isApart(access) ? { ...access, base: access.inst } : access)),
  };
}

/** A level as it is, but for those that `replacements` has other shapes for. */
function shapesOf(level: Level, replacements: ReadonlyMap<Level, LoopShape[]>): LoopShape[] {
  const reshapeStep = (step: Instruction | Level): (Instruction | LoopShape)[] =>
    step.kind === "level" ? shapesOf(step, replacements) : [step];
  return replacements.get(level) ?? [{ kind: "shape", source: level, steps: level.steps.flatMap(reshapeStep) }];
}

/** `nest` is as it was read, so that it has each instruction once. Its root must stay one loop. */
export function reshape(nest: LoopNest, replacements: ReadonlyMap<Level, LoopShape[]>): LoopNest {
  const levels: Level[] = [];
  const accesses: NestAccess[] = [];
  function build({ source, steps }: LoopShape, parent: Level | undefined, outer: readonly Level[]): Level {
    const sources = [...outer, source];
    const results = new Set([...source.results].filter((inst) => source.children.length > 0 || steps.includes(inst)));
    const level: Level = { ...source, parent, depth: outer.length, children: [], steps: [], results };
    levels.push(level);
    parent?.children.push(level);
    for (const step of steps) {
      level.steps.push(step.kind === "shape" ? build(step, level, sources) : step);
      const access = nest.accesses.find(({ inst }) => inst === step);
      if (!access) continue;
      const moves = sources.map((along) => (isWithin(access.level, along) ? stepAlong(access, along.depth) : ZERO));
      accesses.push({ ...access, level, steps: moves });
    }
    return level;
  }
  const root = build(shapesOf(nest.root, replacements)[0]!, undefined, []);
  const reshaped = { ...nest, root, levels, accesses };
  hoistLoads(reshaped);
  return reshaped;
}
