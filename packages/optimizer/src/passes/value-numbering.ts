// Reuses what a dominating instruction has computed, loaded or stored.
import { Builder, dominatorsOf, FAST_MATH, NO_ATTRS, POISON_FLAGS } from "@phiddle/ir";
import type { Block, Instruction, Value } from "@phiddle/ir";
import { accessedType, canBitcast, isPlainAccess, layoutOf, mayWrite, pointerOf } from "../analysis/accesses.ts";
import { Aliases } from "../analysis/aliases.ts";
import { Expressions, isExpression } from "../analysis/expressions.ts";
import type { Address } from "../analysis/pointers.ts";
import { walkDominatorTree } from "../cfg/walk.ts";
import type { Pass } from "../pass.ts";

const LONGEST_SEARCH = 64;
const MOST_BLOCKS_BETWEEN = 24;

/** What has happened to memory on the way here, latest first. */
interface History {
  readonly inst: Instruction;
  /** Of a plain access that ran on every way here, and not only on some. */
  readonly address: Address | undefined;
  readonly earlier: History | undefined;
}

/** The leader may be no more poisonous than the instruction that it replaces. */
function weakenFor(leader: Instruction, follower: Instruction): void {
  leader.flags &= follower.flags | ~(POISON_FLAGS | FAST_MATH);
  if (leader.attrs !== follower.attrs && !leader.attrs.noundef) leader.attrs = NO_ATTRS;
  if (leader.argAttrs !== follower.argAttrs) leader.argAttrs = [];
}

/** Adds the writes that may run between the end of `dominator` and `block`. Far apart, all is forgotten. */
function historyOnEntry(block: Block, dominator: Block, history: History | undefined): History | undefined {
  const between = new Set(block.predecessors);
  let length = 0;
  for (const other of between) {
    if (other === dominator) continue;
    if (between.size + other.predecessors.length > MOST_BLOCKS_BETWEEN) return undefined;
    for (const predecessor of other.predecessors) between.add(predecessor);
    for (let inst = other.first; inst; inst = inst.next) {
      if (!mayWrite(inst)) continue;
      if (++length > LONGEST_SEARCH) return undefined;
      history = { inst, address: undefined, earlier: history };
    }
  }
  return history;
}

/** An earlier load or store of the same bytes, which nothing has overwritten since. */
function findEarlierAccess(load: Instruction, history: History | undefined, aliases: Aliases): Instruction | undefined {
  const { base, offset } = aliases.addressOf(pointerOf(load));
  for (let steps = 0; history && steps < LONGEST_SEARCH; history = history.earlier, steps++) {
    const { inst, address } = history;
    if (address?.base === base && address.offset === offset && canStandFor(inst, load)) return inst;
    if (inst.op !== "load" && aliases.mayConflict(load, inst)) break;
  }
  return undefined;
}

/** A load as another type may have spread poison over lanes that this one keeps apart. */
function canStandFor(earlier: Instruction, load: Instruction): boolean {
  if (earlier.op === "load") return earlier.type === load.type;
  return canBitcast(accessedType(earlier), load.type, layoutOf(load));
}

function valueFrom(leader: Instruction, inst: Instruction): Value {
  if (leader.op !== "store") {
    weakenFor(leader, inst);
    return leader;
  }
  const stored = leader.operand(0);
  return stored.type === inst.type ? stored : Builder.before(inst).cast("bitcast", stored, inst.type);
}

export const numberValues: Pass = {
  name: "gvn",
  run(fn) {
    const aliases = new Aliases();
    const dominators = dominatorsOf(fn);
    const expressions = new Expressions();
    const historyAtEnd = new Map<Block, History | undefined>();
    let changed = false;

    walkDominatorTree(fn, (block) => {
      const dominator = dominators.parent(block);
      let history = dominator && historyOnEntry(block, dominator, historyAtEnd.get(dominator));
      const { size } = expressions;
      for (const inst of block.instructions()) {
        const address = isPlainAccess(inst) ? aliases.addressOf(pointerOf(inst)) : undefined;
        let leader: Instruction | undefined;
        if (isExpression(inst)) leader = expressions.findOrAdd(inst);
        else if (address && inst.op === "load") leader = findEarlierAccess(inst, history, aliases);
        if (leader) {
          inst.replaceWith(valueFrom(leader, inst));
          changed = true;
        } else if (address || mayWrite(inst)) history = { inst, address, earlier: history };
      }
      historyAtEnd.set(block, history);
      return () => expressions.truncate(size);
    });
    return changed;
  },
};
