// Instruction combining: constant folding and the peephole rules of `combine/`, driven by a worklist until none
// applies. A change queues the instruction's users and operands again, and dead instructions are erased on the way.
//
//   %a = add i32 %x, 1
//   %b = add i32 %a, 2       =>     %b = add i32 %x, 3
//
// It never changes the control-flow graph.
import { type Instruction, type IrFunction, reversePostorder, type Value } from "@phiddle/ir";
import { isRemovable } from "../../analysis/speculation.ts";
import { applyRule } from "../../combine/rules.ts";
import type { Pass } from "../../pass.ts";

/** A queue that holds no instruction twice. It starts with all of them, definitions before uses. */
class Worklist {
  readonly #queue: Instruction[] = [];
  readonly #isQueued: boolean[];
  #next = 0;

  constructor(fn: IrFunction) {
    this.#isQueued = Array<boolean>(fn.valueCount).fill(false);
    for (const block of reversePostorder(fn)) {
      for (let inst = block.first; inst; inst = inst.next) this.add(inst);
    }
  }

  add(value: Value): void {
    if (value.kind !== "instruction" || this.#isQueued[value.id]) return;
    this.#isQueued[value.id] = true;
    this.#queue.push(value);
  }

  take(): Instruction | undefined {
    const inst = this.#queue[this.#next++];
    if (inst) this.#isQueued[inst.id] = false;
    return inst;
  }
}

export const combineInstructions: Pass = {
  name: "instcombine",
  run(fn) {
    const work = new Worklist(fn);
    let changed = false;
    for (let inst = work.take(); inst; inst = work.take()) {
      if (inst.isErased) continue;
      const firstNewId = fn.valueCount;
      const isDead = inst.users.length === 0 && isRemovable(inst);
      const replacement = isDead ? inst : applyRule(inst);
      if (!replacement) continue;
      for (let made = inst.previous; made && made.id >= firstNewId; made = made.previous) work.add(made);
      if (replacement.kind === "instruction" && replacement.id >= firstNewId) replacement.name ??= inst.name;
      for (const user of inst.users) work.add(user);
      for (const operand of inst.operands) work.add(operand);
      inst.replaceWith(replacement);
      changed = true;
    }
    return changed;
  },
};
