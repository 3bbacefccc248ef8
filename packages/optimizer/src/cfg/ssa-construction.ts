// SSA construction (Cytron et al.): turns stack slots into SSA values. Phis go at the iterated dominance frontier of a
// slot's stores, and a walk of the dominator tree replaces each load with the value that reaches it.
//
//   then: store 1, %x                then:
//   else: store 2, %x         =>     else:
//   join: %v = load %x               join: %v = phi [1, %then], [2, %else]
//
// The form is semi-pruned: only slots that live across blocks get phis, and some of those may be dead. Besides
// `mem2reg`, any pass that gives a value a second definition puts it in a slot, and leaves the phis to this.
import { Builder, dominatorsOf, positionsIn, reversePostorder, undefOf } from "@phiddle/ir";
import type { Block, Instruction, IrFunction, Type, Value } from "@phiddle/ir";
import { isLoadOrStore, pointerOf } from "../analysis/accesses.ts";
import { walkDominatorTree } from "./walk.ts";

export function createSlot(fn: IrFunction, type: Type, name?: string): Instruction {
  const slot = new Builder(fn.entry, fn.entry.first).alloca(type);
  slot.name = name;
  return slot;
}

/**
 * Repairs SSA for a value that has been given copies, each of which is ready at a place. Uses in the blocks that
 * `isSettled` picks keep what they have. Returns the slot through which the others now read it, if there are any.
 */
export function passThroughSlot(
  inst: Instruction,
  copies: readonly (readonly [copy: Value, place: Instruction])[],
  isSettled = (block: Block): boolean => block === inst.block,
): Instruction[] {
  let slot: Instruction | undefined;
  for (const user of new Set(inst.users)) {
    for (const index of positionsIn(user.operands, inst)) {
      const use = user.op === "phi" ? user.target(index).terminator : user;
      if (isSettled(use.block)) continue;
      slot ??= createSlot(inst.block.fn, inst.type, inst.name);
      user.setOperand(index, Builder.before(use).load(inst.type, slot));
    }
  }
  if (!slot) return [];
  for (const [copy, place] of copies) Builder.before(place).store(copy, slot);
  Builder.before(inst.block.terminator).store(inst, slot);
  return [slot];
}

/**
 * Dominance frontiers, without the entries that iterating finds anyway: a block that has an inner loop's header in its
 * frontier is not given the outer headers too, which would be quadratic for a deep nest.
 */
function dominanceFrontiers(fn: IrFunction): Map<Block, Block[]> {
  const dominators = dominatorsOf(fn);
  const frontiers = new Map(fn.blocks.map((block): [Block, Block[]] => [block, []]));
  for (const join of reversePostorder(fn).toReversed()) {
    const top = dominators.parent(join);
    for (let runner of join.predecessors) {
      while (runner !== top) {
        const latest = frontiers.get(runner)!.at(-1);
        if (latest === join) break;
        // `latest` comes after `join` in reverse postorder, so if it is above the runner it is also below `top`.
        const isInnerHeader = latest && latest !== runner && dominators.dominates(latest, runner);
        if (!isInnerHeader) frontiers.get(runner)!.push(join);
        runner = isInnerHeader ? latest : dominators.parent(runner)!;
      }
    }
  }
  return frontiers;
}

/** For each slot, the blocks that read it before they write it. */
function readersOf(fn: IrFunction, slots: readonly Instruction[]): Map<Value, Block[]> {
  const readers = new Map(slots.map((slot): [Value, Block[]] => [slot, []]));
  const lastWriter = new Map<Value, Block>();
  for (const inst of fn.instructions()) {
    if (!isLoadOrStore(inst) || !readers.has(pointerOf(inst))) continue;
    const slot = pointerOf(inst);
    if (inst.op === "store") lastWriter.set(slot, inst.block);
    else if (lastWriter.get(slot) !== inst.block) readers.get(slot)!.push(inst.block);
  }
  return readers;
}

/**
 * A cheap bound on where a slot is live: if its first store dominates every load, as is usual, only in the blocks that
 * this store dominates. Without it, each variable would get a phi at every enclosing join.
 */
function scopeOf(writers: readonly Block[], readers: readonly Block[]): (block: Block) => boolean {
  const dominators = dominatorsOf(readers[0]!.fn);
  const first = writers.reduce((a, b) => (dominators.rank(b) < dominators.rank(a) ? b : a));
  const isBelow = (block: Block): boolean => block !== first && dominators.dominates(first, block);
  return readers.every(isBelow) ? isBelow : () => true;
}

/** Inserts empty phis, and returns the slot of each. */
function placePhis(fn: IrFunction, slots: readonly Instruction[]): Map<Instruction, Instruction> {
  const readers = readersOf(fn, slots);
  const frontiers = dominanceFrontiers(fn);
  const slotOfPhi = new Map<Instruction, Instruction>();
  for (const slot of slots) {
    const writers = new Set(slot.users.filter((user) => user.op === "store").map((store) => store.block));
    if (writers.size === 0 || readers.get(slot)!.length === 0) continue;
    const mayBeLive = scopeOf([...writers], readers.get(slot)!);
    const joins = new Set<Block>();
    for (const writer of writers) {
      for (const join of frontiers.get(writer)!.filter(mayBeLive)) {
        joins.add(join);
        writers.add(join);
      }
    }
    for (const join of joins) {
      const phi = fn.createInstruction("phi", slot.elementType, [], { name: slot.name, origin: slot.origin });
      slotOfPhi.set(join.insert(phi, join.first), slot);
    }
  }
  return slotOfPhi;
}

/** Each slot is an `alloca` that is only loaded and stored, as its own type. */
export function promoteSlots(fn: IrFunction, slots: readonly Instruction[]): void {
  if (slots.length === 0) return;
  const slotOfPhi = placePhis(fn, slots);
  const current = new Map<Value, Value>(slots.map((slot) => [slot, undefOf(slot.elementType)]));

  walkDominatorTree(fn, (block) => {
    const outerValues = new Map<Value, Value>();
    const assign = (slot: Value, value: Value): void => {
      if (!outerValues.has(slot)) outerValues.set(slot, current.get(slot)!);
      current.set(slot, value);
    };
    for (const inst of block.instructions()) {
      if (slotOfPhi.has(inst)) assign(slotOfPhi.get(inst)!, inst);
      else if (inst.op === "load" && current.has(pointerOf(inst))) inst.replaceWith(current.get(pointerOf(inst))!);
      else if (inst.op === "store" && current.has(pointerOf(inst))) assign(pointerOf(inst), inst.operand(0));
    }
    for (const phi of block.successors.flatMap((successor) => successor.phis())) {
      if (slotOfPhi.has(phi)) phi.addIncoming(current.get(slotOfPhi.get(phi)!)!, block);
    }
    return () => outerValues.forEach((value, slot) => current.set(slot, value));
  });

  for (const slot of slots) {
    for (const store of slot.users.toReversed()) store.erase();
    slot.erase();
  }
}
