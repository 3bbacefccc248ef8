// Reads a loop and those within it as a nest, if they are regular enough.
import type { Block, Instruction, Loop, Value } from "@phiddle/ir";
import { accessedType, isPlainAccess, layoutOf, pointerOf } from "../analysis/accesses.ts";
import { affineOf, ScalarEvolution } from "../analysis/scalar-evolution.ts";
import { atomsOf, basePointerOf } from "../analysis/polynomial.ts";
import { isRemovable } from "../analysis/speculation.ts";
import { countedExitOf } from "../analysis/trip-count.ts";
import { isUsedAfter, latchOf } from "../cfg/loop-form.ts";
import type { MissedReason } from "../pass.ts";
import { hasLanes } from "../target.ts";
import { instructionsOf, isStore, isWithin, type Level, type LoopNest } from "./nest.ts";
import { hoistLoads } from "./reshape.ts";

const TALLEST_NEST = 5;
/** In instructions. */
const LARGEST_NEST = 250;
const BRANCHES = "its iterations do not all take the same branches";

type Findings = Omit<LoopNest, "root">;

function readAccess(inst: Instruction, level: Level, evolutions: readonly ScalarEvolution[], found: Findings): boolean {
  const pointer = pointerOf(inst);
  const affine =
    pointer.type.kind === "ptr" &&
    pointer.type.space === 0 &&
    affineOf(pointer, evolutions, layoutOf(inst).indexBits());
  if (!affine) return false;
  found.accesses.push({ ...affine, inst, level, base: basePointerOf(affine.start) });
  return true;
}

/** The successor of a block on the path that enters every inner loop. Records the branch conditions as guards. */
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

function readLevel(
  loop: Loop,
  parent: Level | undefined,
  outer: ScalarEvolution[],
  found: Findings,
): Level | MissedReason {
  const evolutions = [...outer, new ScalarEvolution(loop)];
  const root = evolutions[0]!.loop;
  const counted = countedExitOf(evolutions.at(-1)!);
  if (!counted) return "the number of a loop's iterations is not known when it starts";
  const bounds = [counted.bound, ...atomsOf(counted.recurrence.start).map(({ value }) => value)];
  if (bounds.some((value) => root.defines(value))) return "the bounds of an inner loop change";
  const depth = outer.length;
  const level: Level = { kind: "level", loop, counted, parent, depth, children: [], steps: [], results: new Set() };
  found.levels.push(level);

  const path = new Set([loop.header]);
  let previous: Block | undefined;
  for (const block of path) {
    const inner = loop.children.find((child) => child.header === block);
    if (inner) {
      const child = readLevel(inner, level, evolutions, found);
      if (typeof child === "string") return child;
      level.children.push(child);
      level.steps.push(child);
      path.add(child.counted.exit);
      previous = latchOf(inner);
      continue;
    }
    for (const inst of block.instructions().slice(0, -1)) {
      if (inst.op === "phi" && previous) found.merges.set(inst, inst.incoming(previous));
      if (!isPlainAccess(inst) && !isRemovable(inst)) return `its '${inst.op}' must keep its place`;
      if (isPlainAccess(inst) && !readAccess(inst, level, evolutions, found)) {
        return `the address of a ${inst.op} does not move in equal steps`;
      }
      level.steps.push(inst);
    }
    if (block === latchOf(loop)) return level;
    const next = follow(block, loop, root, found);
    if (!next || !loop.contains(next)) return BRANCHES;
    path.add(next);
    previous = block;
  }
  return BRANCHES;
}

/** The values that a step reads, each with the level in which it does so. */
function inputsOf(inst: Instruction, level: Level, { merges }: LoopNest): [Value, Level][] {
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
  inst.op !== "call" && inst.info.family !== "aggregate" && hasLanes(accessedType(inst), inst);

/** Drops the steps that lead to no store or result, and finds each level's results. Each must have a form in lanes. */
function keepNeededSteps(nest: LoopNest): LoopNest | MissedReason {
  const homes = new Map(nest.levels.flatMap((level) => instructionsOf(level).map((inst) => [inst, level] as const)));
  const needed = new Set(nest.accesses.filter(isStore).map(({ inst }) => inst));
  if (needed.size === 0) return "it stores nothing";
  const need = (inst: Instruction, user: Level | undefined): void => {
    needed.add(inst);
    for (let home = homes.get(inst); home && !(user && isWithin(user, home)); home = home.parent) {
      home.results.add(inst);
    }
  };
  for (const inst of homes.keys()) if (isUsedAfter(inst, nest.root.loop)) need(inst, undefined);
  for (const inst of needed) {
    const inputs = inputsOf(inst, homes.get(inst)!, nest);
    if (!isLaneWise(inst) || inputs.some(([input]) => !hasLanes(input.type, inst))) {
      return `SIMD has no lanes for its '${inst.op}'`;
    }
    for (const [input, user] of inputs) {
      if (nest.root.loop.defines(input)) need(input, user);
    }
  }
  for (const level of nest.levels) {
    level.steps = level.steps.filter((step) => step.kind === "level" || needed.has(step));
  }
  return { ...nest, accesses: nest.accesses.filter(({ inst }) => needed.has(inst)) };
}

export function readNest(loop: Loop): LoopNest | MissedReason {
  if (loop.height > TALLEST_NEST || loop.instructions().length > LARGEST_NEST) return "it is too large";
  const found: Findings = { levels: [], accesses: [], guards: new Map(), merges: new Map() };
  const root = readLevel(loop, undefined, [], found);
  if (typeof root === "string") return root;
  const nest = { ...found, root };
  hoistLoads(nest);
  return keepNeededSteps(nest);
}
