// Reads a loop and those within it as a nest, if they are regular enough.
import { OPS, type Block, type Instruction, type Loop, type Value } from "@phiddle/ir";
import { affineOf } from "../analysis/affine.ts";
import { isPlainAccess } from "../analysis/aliases.ts";
import { Evolution } from "../analysis/evolution.ts";
import { accessedType, pointerOf } from "../analysis/pointers.ts";
import { atomsOf } from "../analysis/polynomial.ts";
import { isRemovable } from "../analysis/speculation.ts";
import { countingOf } from "../analysis/trip-count.ts";
import { latchOf } from "../cfg/loop-form.ts";
import { hasLanes } from "../vectorize/cost.ts";
import { instructionsOf, isFixedAlong, isStore, isWithin, relativesOf, type Level, type Nest } from "./nest.ts";

type Findings = Omit<Nest, "root">;

function readAccess(inst: Instruction, level: Level, evolutions: readonly Evolution[], found: Findings): boolean {
  const pointer = pointerOf(inst);
  const affine = pointer.type.kind === "ptr" && pointer.type.space === 0 && affineOf(pointer, evolutions);
  if (!affine) return false;
  const base = atomsOf(affine.start).find(({ value }) => value.type.kind === "ptr")!.value;
  found.accesses.set(inst, { ...affine, inst, level, base });
  return true;
}

/** Where a block leads, on the way through every inner loop. */
function follow(block: Block, loop: Loop, root: Loop, { guards }: Findings): Block | undefined {
  const { op, targets, operands } = block.terminator;
  if (op !== "br") return undefined;
  const [condition] = operands;
  if (!condition) return targets[0];
  const taken = targets.findIndex((target) => loop.children.some((child) => child.preheader === target));
  if (taken < 0 || root.defines(condition) || guards.get(condition) === (taken !== 0)) return undefined;
  guards.set(condition, taken === 0);
  return targets[taken];
}

function readLevel(loop: Loop, parent: Level | undefined, outer: Evolution[], found: Findings): Level | undefined {
  const evolutions = [...outer, new Evolution(loop)];
  const root = evolutions[0]!.loop;
  const counting = countingOf(evolutions.at(-1)!);
  if (!counting || root.defines(counting.bound)) return undefined;
  if (atomsOf(counting.recurrence.start).some(({ value }) => root.defines(value))) return undefined;
  const depth = outer.length;
  const level: Level = { kind: "level", loop, counting, parent, depth, children: [], steps: [], results: new Set() };
  found.levels.push(level);

  const path = new Set([loop.header]);
  let previous: Block | undefined;
  for (const block of path) {
    const inner = loop.children.find((child) => child.header === block);
    if (inner) {
      const child = readLevel(inner, level, evolutions, found);
      if (!child) return undefined;
      level.children.push(child);
      level.steps.push(child);
      path.add(child.counting.exit);
      previous = latchOf(inner);
      continue;
    }
    for (const inst of block.instructions().slice(0, -1)) {
      if (inst.op === "phi" && previous) found.merges.set(inst, inst.incoming(previous));
      if (!(isPlainAccess(inst) ? readAccess(inst, level, evolutions, found) : isRemovable(inst))) return undefined;
      level.steps.push(inst);
    }
    if (block === latchOf(loop)) return level;
    const next = follow(block, loop, root, found);
    if (!next || !loop.contains(next)) return undefined;
    path.add(next);
    previous = block;
  }
  return undefined;
}

/** Moves loads out of the inner loops that do not change them. That needs other bases not to overlap theirs. */
function hoistLoads(nest: Nest): void {
  for (const level of nest.levels.slice(1).toReversed()) {
    const parent = level.parent!;
    for (const inst of instructionsOf(level)) {
      const access = nest.accesses.get(inst);
      if (!access || !isFixedAlong(access, level.depth) || relativesOf(access, nest, level).some(isStore)) continue;
      level.steps.splice(level.steps.indexOf(inst), 1);
      parent.steps.splice(parent.steps.indexOf(level), 0, inst);
      nest.accesses.set(inst, { ...access, level: parent, steps: access.steps.slice(0, level.depth) });
    }
  }
}

/** The values that a step reads, each with the level in which it does so. */
function inputsOf(inst: Instruction, level: Level, { merges }: Nest): [Value, Level][] {
  if (inst.op === "load") return [];
  if (inst.op === "store") return [[inst.operand(0), level]];
  if (merges.has(inst)) return [[merges.get(inst)!, level]];
  if (inst.op !== "phi") return inst.operands.map((operand) => [operand, level]);
  return [
    [inst.incoming(level.loop.preheader!), level.parent ?? level],
    [inst.incoming(latchOf(level.loop)), level],
  ];
}

const isLaneWise = (inst: Instruction): boolean =>
  inst.op !== "call" && OPS[inst.op].family !== "aggregate" && hasLanes(accessedType(inst), inst);

/** Drops the steps that lead to no store, and finds each level's results. False if a step has no form in lanes. */
function keepNeededSteps(nest: Nest): boolean {
  const homes = new Map(nest.levels.flatMap((level) => instructionsOf(level).map((inst) => [inst, level] as const)));
  const needed = new Set([...nest.accesses.keys()].filter((inst) => inst.op === "store"));
  for (const inst of needed) {
    if (!isLaneWise(inst)) return false;
    for (const [input, user] of inputsOf(inst, homes.get(inst)!, nest)) {
      if (!hasLanes(input.type, inst)) return false;
      if (!nest.root.loop.defines(input)) continue;
      needed.add(input);
      for (let home = homes.get(input)!; !isWithin(user, home); home = home.parent!) home.results.add(input);
    }
  }
  for (const level of nest.levels)
    level.steps = level.steps.filter((step) => step.kind === "level" || needed.has(step));
  for (const inst of nest.accesses.keys()) if (!needed.has(inst)) nest.accesses.delete(inst);
  return needed.size > 0;
}

export function readNest(loop: Loop): Nest | undefined {
  if (loop.instructions().some((inst) => inst.users.some((user) => !loop.contains(user.block)))) return undefined;
  const found: Findings = { levels: [], accesses: new Map(), guards: new Map(), merges: new Map() };
  const root = readLevel(loop, undefined, [], found);
  if (!root) return undefined;
  const nest = { ...found, root };
  hoistLoads(nest);
  return keepNeededSteps(nest) ? nest : undefined;
}
