// Global value numbering (GVN), in the dominator-based form of Briggs, Cooper and Simpson. A walk of the dominator tree
// keeps a scoped hash table of expressions, and replaces each instruction that a dominating one, its leader, already
// computes. A load also reuses an earlier load or store of the same address, if no write in between may alias it.
//
//   %a = add %x, %y; store %a, %p; %b = add %y, %x; %c = load %p     =>     %b and %c are %a
//
// There is no partial redundancy elimination, and the search for an earlier access is bounded.
import {
  type Block,
  Builder,
  dominatorsOf,
  FAST_MATH,
  type Instruction,
  NO_ATTRS,
  POISON_FLAGS,
  type Value,
} from "@phiddle/ir";
import { accessedType, canBitcast, isPlainAccess, layoutOf, mayWrite, pointerOf } from "../../analysis/accesses.ts";
import { AliasAnalysis } from "../../analysis/aliases.ts";
import { isCommutative } from "../../analysis/operators.ts";
import type { BaseAndOffset } from "../../analysis/pointers.ts";
import { walkDominatorTree } from "../../cfg/walk.ts";
import type { Pass } from "../../pass.ts";

/** Hashes stay within V8's small integers. */
const HASH_MASK = 2 ** 30 - 1;

const mix = (hash: number, part: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + part;

/** Whether its result follows from its operands alone. */
function isExpression(inst: Instruction): boolean {
  return inst.op === "phi" || inst.effect === "pure" || inst.effect === "partial";
}

const isSwapped = ({ op, operands }: Instruction): boolean =>
  operands.length > 1 && operands[0]!.id > operands[1]!.id && isCommutative(op);

/** Puts the operands of a commutative op in a canonical order, by id. */
function operandId(inst: Instruction, index: number): number {
  return inst.operand(index < 2 && isSwapped(inst) ? 1 - index : index).id;
}

function hashOf(inst: Instruction): number {
  let hash = mix(inst.type.id, inst.op === "phi" ? inst.block.id : inst.elementType.id);
  for (let index = 0; index < inst.operands.length; index++) hash = mix(hash, operandId(inst, index));
  for (const index of inst.indices) hash = mix(hash, index);
  for (const target of inst.targets) hash = mix(hash, target.id);
  return hash & HASH_MASK;
}

const areEqual = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

function computesSame(a: Instruction, b: Instruction): boolean {
  if (a.op !== b.op || a.type !== b.type || a.operands.length !== b.operands.length) return false;
  if (!a.operands.every((_, index) => operandId(a, index) === operandId(b, index))) return false;
  if (a.op === "phi") return a.block === b.block && areEqual(a.targets, b.targets);
  return a.predicate === b.predicate && a.elementType === b.elementType && areEqual(a.indices, b.indices);
}

interface TableEntry {
  readonly inst: Instruction;
  readonly hash: number;
  /** An earlier one with the same hash. */
  readonly next: TableEntry | undefined;
}

class ExpressionTable {
  readonly #latestByHash = new Map<number, TableEntry | undefined>();
  readonly #entries: TableEntry[] = [];

  get size(): number {
    return this.#entries.length;
  }

  /** Returns an equal expression if there is one, and otherwise adds this one. */
  findOrAdd(inst: Instruction): Instruction | undefined {
    const hash = hashOf(inst);
    const next = this.#latestByHash.get(hash);
    for (let other = next; other; other = other.next) {
      if (computesSame(other.inst, inst)) return other.inst;
    }
    const entry = { inst, hash, next };
    this.#latestByHash.set(hash, entry);
    this.#entries.push(entry);
    return undefined;
  }

  /** Forgets all that was added since the table had this size. */
  truncate(size: number): void {
    while (this.#entries.length > size) {
      const { hash, next } = this.#entries.pop()!;
      this.#latestByHash.set(hash, next);
    }
  }
}

const LONGEST_SEARCH = 64;
const MAX_BLOCKS_BETWEEN = 24;

/** The memory accesses that may have run on the way here, latest first. */
interface MemoryHistory {
  readonly inst: Instruction;
  /** Set for a plain access that dominates this point, and so can supply its value. */
  readonly address: BaseAndOffset | undefined;
  readonly earlier: MemoryHistory | undefined;
}

/** Drops the leader's flags and attributes that the replaced instruction lacks, so that no new poison appears. */
function weakenFor(leader: Instruction, follower: Instruction): void {
  leader.flags &= follower.flags | ~(POISON_FLAGS | FAST_MATH);
  if (leader.attrs !== follower.attrs && !leader.attrs.noundef) leader.attrs = NO_ATTRS;
  if (leader.argAttrs !== follower.argAttrs) leader.argAttrs = [];
}

/** Adds the writes on any path from the end of `dominator` to `block`. If there are too many, forgets everything. */
function historyOnEntry(block: Block, dominator: Block, history: MemoryHistory | undefined): MemoryHistory | undefined {
  const between = new Set(block.predecessors);
  let length = 0;
  for (const other of between) {
    if (other === dominator) continue;
    if (between.size + other.predecessors.length > MAX_BLOCKS_BETWEEN) return undefined;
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
function findEarlierAccess(
  load: Instruction,
  history: MemoryHistory | undefined,
  aliases: AliasAnalysis,
): Instruction | undefined {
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
    const aliases = new AliasAnalysis();
    const dominators = dominatorsOf(fn);
    const expressions = new ExpressionTable();
    const historyAtEnd = new Map<Block, MemoryHistory | undefined>();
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
