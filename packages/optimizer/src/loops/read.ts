// Reads a loop and those within it as a tree, if they are regular enough.
import { type Block, dominatorsOf, groupBy, type Instruction, type Loop, type Value } from "@phiddle/ir";
import { accessedType, isPlainAccess } from "../analysis/accesses.ts";
import { isRemovable, isSpeculatable } from "../analysis/speculation.ts";
import { isUsedAfter, latchOf } from "../cfg/loop-form.ts";
import type { MissedReason } from "../pass.ts";
import { hasLanes, isLaneWise } from "../target.ts";
import { Limits, type Scope } from "./limits.ts";
import {
  accessesIn,
  type Carried,
  type Guard,
  inputsOf,
  isLevel,
  type Level,
  levelsIn,
  operandsOf,
  type Statement,
  type Step,
} from "./tree.ts";
import { isStore } from "../analysis/memory-access.ts";

const TALLEST_NEST = 7;
/** In instructions. */
const LARGEST_NEST = 500;
/** Of a store and an access to the same array. Each schedule that is tried asks about them all. */
const MAX_PAIRS = 400;
const BRANCHES = "its branches are not nested";

export interface Nest {
  readonly root: Level;
  readonly limits: Limits;
  /** The invariant conditions that lead into inner loops. The tree is right only if they hold. */
  readonly assumed: readonly Guard[];
}

/** A loop before it is known which of its instructions are needed. */
interface Outline extends Scope {
  readonly loop: Loop;
  readonly mayBeEmpty: boolean;
  /** Its accesses and inner loops, which keep their order. */
  readonly anchors: (Instruction | Outline)[];
}

/** Where an instruction stands, and for a phi after a branch, the way to each of its values. */
interface Position {
  readonly outline: Outline;
  readonly guards: readonly Guard[];
  readonly ways: ReadonlyMap<Block, readonly Guard[]>;
}

const isSameGuard = (a: Guard, b: Guard): boolean => a.condition === b.condition && a.holds === b.holds;

/** The guards of a block with these ways into it. `undefined` unless they pair up, as those of nested branches do. */
function joinOf(ways: readonly (readonly Guard[])[]): readonly Guard[] | undefined {
  const [deepest, ...others] = ways.toSorted((a, b) => b.length - a.length);
  if (!deepest || others.length === 0) return deepest;
  const { condition, holds } = deepest.at(-1)!;
  const opposite = deepest.with(-1, { condition, holds: !holds });
  const at = others.findIndex(
    (way) => way.length === opposite.length && way.every((guard, index) => isSameGuard(guard, opposite[index]!)),
  );
  return at < 0 ? undefined : joinOf(others.with(at, deepest.slice(0, -1)));
}

class NestReader {
  readonly limits: Limits;
  readonly assumed: Guard[] = [];
  readonly #root: Loop;
  readonly #positions = new Map<Value, Position>();
  readonly #statements = new Map<Value, Statement>();
  readonly #carried = new Map<Value, Carried>();

  constructor(root: Loop) {
    this.#root = root;
    this.limits = new Limits(root);
  }

  read(): Level | MissedReason {
    const outline = this.#outline(this.#root, { evolutions: [], bounds: [] }, []);
    if (typeof outline === "string") return outline;
    const instructions = [...this.#positions.keys()] as Instruction[];
    const results = this.#root.instructions().filter((inst) => isUsedAfter(inst, this.#root));
    const needed = new Set<Value>([...instructions.filter(({ op }) => op === "store"), ...results]);
    for (const value of needed) {
      const inputs = this.#root.defines(value) ? this.#classify(value) : [];
      if (typeof inputs === "string") return inputs;
      for (const input of inputs) needed.add(input);
    }
    if (!this.limits.finish()) return "an index may wrap round";
    const root = this.#levelOf(outline, new Set(results));
    const pairs = groupBy(accessesIn(root), ({ base }) => base).map(
      (group) => group.length * group.filter(isStore).length,
    );
    if (pairs.some((count) => count > MAX_PAIRS)) return "it loads and stores one array in too many places";
    const isStale = levelsIn(root).some((level) => level.carried.some(({ phi }) => level.results.includes(phi)));
    return isStale ? "a value from before a loop's last iteration is used after it" : root;
  }

  #outline(loop: Loop, outer: Scope, entry: readonly Guard[]): Outline | MissedReason {
    const scope = this.limits.enter(loop, outer, entry);
    if (typeof scope === "string") return scope;
    const outline: Outline = { ...scope, loop, anchors: [] };
    const waysInto = new Map<Block, Map<Block, readonly Guard[]>>();
    const leave = (from: Block, to: Block, guards: readonly Guard[]): unknown =>
      waysInto.set(to, (waysInto.get(to) ?? new Map()).set(from, guards));
    for (const block of loop.blocks) {
      const ways = waysInto.get(block) ?? new Map<Block, readonly Guard[]>();
      if (ways.size === 0 && block !== loop.header) continue;
      const guards = block === loop.header ? [] : joinOf([...ways.values()]);
      if (!guards) return BRANCHES;
      const child = loop.children.find(({ header }) => header === block);
      if (child) {
        const inner = this.#outline(child, outline, guards);
        if (typeof inner === "string") return inner;
        outline.anchors.push(inner);
        leave(latchOf(child), child.exits()[0]!.to, guards);
        continue;
      }
      for (const inst of block.instructions().slice(0, -1)) {
        if (isPlainAccess(inst)) outline.anchors.push(inst);
        else if (!isRemovable(inst)) return `its '${inst.op}' must keep its place`;
        this.#positions.set(inst, { outline, guards, ways });
      }
      if (block === latchOf(loop)) return guards.length === 0 ? outline : BRANCHES;
      const { op, operands, targets } = block.terminator;
      if (op !== "br" || targets[0] === targets[1]) return `it has a '${op}'`;
      const [condition] = operands;
      const taken = condition ? this.#assumedTarget(block, condition, loop) : targets[0];
      if (taken) leave(block, taken, guards);
      else
        targets.forEach((target, index) =>
          leave(block, target, [...guards, { condition: condition!, holds: index === 0 }]),
        );
    }
    return BRANCHES;
  }

  /** Of an invariant branch, the side that leads into the taller inner loop. */
  #assumedTarget(block: Block, condition: Value, loop: Loop): Block | undefined {
    if (this.#root.defines(condition)) return undefined;
    const { targets } = block.terminator;
    const dominators = dominatorsOf(block.fn);
    const [onTrue, onFalse] = targets.map((target) => {
      const behind = loop.children.filter(
        ({ header }) => target.predecessors.length === 1 && dominators.dominates(target, header),
      );
      return Math.max(0, ...behind.map(({ height }) => height));
    }) as [number, number];
    const known = this.assumed.find((guard) => guard.condition === condition);
    if (!known && onTrue === onFalse) return undefined;
    const guard = known ?? { condition, holds: onTrue > onFalse };
    if (!known) this.assumed.push(guard);
    return targets[guard.holds ? 0 : 1];
  }

  /** Records what an instruction becomes, and returns the values that this reads. */
  #classify(inst: Instruction): readonly Value[] | MissedReason {
    const { outline, guards, ways } = this.#positions.get(inst)!;
    const { loop } = outline;
    const isNumber = inst.op === "phi" || isPlainAccess(inst) ? hasLanes(accessedType(inst), inst) : isLaneWise(inst);
    if (!isNumber) return `SIMD has no lanes for its '${inst.op}'`;
    // The loop vectoriser has better masks for an innermost loop.
    const isBeyondMasks = isPlainAccess(inst) ? loop.height === 1 : inst.op !== "phi" && !isSpeculatable(inst);
    if (guards.length > 0 && isBeyondMasks) return `a condition decides whether its '${inst.op}' runs`;
    let statement: Statement = { kind: "computation", inst };
    if (isPlainAccess(inst)) {
      const access = this.limits.accessOf(inst, outline);
      if (!access) return `the address of a ${inst.op} does not move in equal steps`;
      statement = { ...access, kind: "access", guards };
    } else if (inst.op === "phi" && inst.block !== loop.header) {
      const arms = [...ways].map(([from, way], index) => ({
        value: inst.incoming(from),
        guards: index < ways.size - 1 ? way.slice(guards.length) : [],
      }));
      statement = { kind: "merge", inst, arms };
    } else if (inst.op === "phi") {
      const value = this.limits.valueOf(inst, outline);
      if (!value) {
        const [initial, next] = [inst.incoming(loop.preheader!), inst.incoming(latchOf(loop))];
        this.#carried.set(inst, { phi: inst, initial, next });
        return [initial, next];
      }
      statement = { kind: "induction", inst, value };
    }
    this.#statements.set(inst, statement);
    return operandsOf(statement);
  }

  /** Each computation goes just before its first use, so that a rewrite that parts two steps has little to hand over. */
  #levelOf(outline: Outline, usedAfter: ReadonlySet<Value>): Level {
    const { loop, bounds, mayBeEmpty, anchors } = outline;
    const carried = loop.header.phis().flatMap((phi) => this.#carried.get(phi) ?? []);
    const results = [...usedAfter].filter((value) => loop.defines(value));
    const body = new Set<Step>();
    const place = (step: Step): void => {
      if (body.has(step)) return;
      inputsOf(step).forEach(placeOwn);
      body.add(step);
    };
    const placeOwn = (value: Value): void => {
      const statement = this.#statements.get(value);
      if (statement && this.#positions.get(value)!.outline === outline) place(statement);
    };
    for (const anchor of anchors) {
      if ("op" in anchor) placeOwn(anchor);
      else place(this.#levelOf(anchor, this.#usedAfter(anchor.loop, usedAfter)));
    }
    [...carried.map(({ next }) => next), ...results].forEach(placeOwn);
    const steps = [...body].filter((step) => !isLevel(step) || step.body.length + step.results.length > 0);
    return { kind: "level", loop, bounds, mayBeEmpty, carried, results, body: steps };
  }

  #usedAfter(loop: Loop, usedLater: ReadonlySet<Value>): Set<Value> {
    const statements = [...this.#statements.values()].filter(({ inst }) => !loop.defines(inst));
    const carried = [...this.#carried.values()].filter(({ phi }) => !loop.defines(phi));
    return new Set([
      ...usedLater,
      ...statements.flatMap(operandsOf),
      ...carried.flatMap(({ initial, next }) => [initial, next]),
    ]);
  }
}

export function readNest(loop: Loop): Nest | MissedReason {
  if (loop.height > TALLEST_NEST || loop.instructions().length > LARGEST_NEST) return "it is too large";
  const reader = new NestReader(loop);
  const root = reader.read();
  return typeof root === "string" ? root : { root, limits: reader.limits, assumed: reader.assumed };
}
