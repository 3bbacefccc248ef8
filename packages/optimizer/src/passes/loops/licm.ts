// Loop-invariant code motion (LICM). Hoists invariant instructions into the preheader, and does scalar promotion: a
// location that the loop updates is kept in a register.
//
//   for i { *s += a[i] * (x + y) }     =>     t = x + y; r = *s; for i { r += a[i] * t }; *s = r
//
// An instruction is hoisted only if it is sure to run or is safe to speculate, and a load only if no write in the loop
// may alias it. Promotion needs a store that is sure to run. Nothing is sunk out of the loop.
import { type Block, Builder, type Instruction, type Loop, NO_ATTRS } from "@phiddle/ir";
import { accessedType, isPlainAccess, mayWrite, pointerIndex, pointerOf } from "../../analysis/accesses.ts";
import { AliasAnalysis } from "../../analysis/aliases.ts";
import { isSpeculatable, mayNotContinue, speculate } from "../../analysis/speculation.ts";
import { changeLoops } from "../../cfg/loop-form.ts";
import { createSlot, promoteSlots } from "../../cfg/ssa-construction.ts";
import { changeEach, type Pass } from "../../pass.ts";

/** Past this many, accesses are taken to conflict, so that they need not be compared in pairs. */
const MAX_COMPARED = 128;

/** The instructions that are guaranteed to execute once the loop is entered. */
function guaranteedToExecute(loop: Loop): Set<Instruction> {
  const certain = new Set<Instruction>();
  const run = new Set<Block>([loop.header]);
  for (const block of run) {
    for (const inst of block.instructions()) {
      if (mayNotContinue(inst)) return certain;
      certain.add(inst);
    }
    if (block.successors.length === 1) run.add(block.successors[0]!);
  }
  return certain;
}

function hoist(loop: Loop, certain: ReadonlySet<Instruction>, aliases: AliasAnalysis): boolean {
  const instructions = loop.instructions();
  const writes = instructions.filter(mayWrite);
  const end = loop.preheader!.terminator;
  const givesSameValue = (inst: Instruction): boolean => {
    if (inst.operands.some((operand) => loop.defines(operand))) return false;
    if (inst.op !== "load" || inst.effect !== "read") return inst.effect === "pure" || inst.effect === "partial";
    return writes.length <= MAX_COMPARED && !writes.some((write) => aliases.mayConflict(inst, write));
  };
  return changeEach(instructions, (inst) => {
    if (!givesSameValue(inst)) return false;
    if (certain.has(inst)) end.block.insert(inst, end);
    else if (isSpeculatable(inst)) speculate(inst, end);
    return inst.block === end.block;
  });
}

/** Points the accesses at a new slot, which is filled before the loop and written back after it. */
function moveToSlot(store: Instruction, accesses: readonly Instruction[], loop: Loop): Instruction {
  const [pointer, type] = [pointerOf(store), accessedType(store)];
  const slot = createSlot(store.block.fn, type);
  const builder = Builder.before(store).moveTo(loop.preheader!, loop.preheader!.terminator);
  builder.store(builder.load(type, pointer, store.align), slot);
  for (const exit of new Set(loop.exits().map(({ to }) => to))) {
    builder.moveTo(exit, exit.firstAfterPhis).store(builder.load(type, slot), pointer, store.align);
  }
  for (const access of accesses) {
    access.setOperand(pointerIndex(access), slot);
    access.attrs = NO_ATTRS;
  }
  return slot;
}

function promoteMemory(
  loop: Loop,
  certain: ReadonlySet<Instruction>,
  aliases: AliasAnalysis,
  slots: Set<Instruction>,
): void {
  const touchesMemory = (inst: Instruction): boolean => mayWrite(inst) || inst.effect === "read";
  const accesses = loop.instructions().filter(touchesMemory);
  if (accesses.length > MAX_COMPARED || !accesses.every(isPlainAccess)) return;
  for (const store of accesses.filter((inst) => inst.op === "store" && certain.has(inst))) {
    const pointer = pointerOf(store);
    if (pointer.kind === "instruction" && (loop.contains(pointer.block) || slots.has(pointer))) continue;
    const isSame = (other: Instruction): boolean =>
      pointerOf(other) === pointer && accessedType(other) === accessedType(store);
    if (accesses.some((other) => !isSame(other) && aliases.mayConflict(store, other))) continue;
    slots.add(moveToSlot(store, accesses.filter(isSame), loop));
  }
}

export const hoistInvariants: Pass = {
  name: "licm",
  run(fn) {
    const aliases = new AliasAnalysis();
    const slots = new Set<Instruction>();
    const changed = changeLoops(fn, (loop) => {
      const certain = guaranteedToExecute(loop);
      const hoisted = hoist(loop, certain, aliases);
      promoteMemory(loop, certain, aliases, slots);
      return hoisted;
    });
    promoteSlots(fn, [...slots]);
    return changed || slots.size > 0;
  },
};
