// Replaces source instructions so that the debugger can still tell of them: id, name, origin and step are handed on.
import type { Block } from "../block.ts";
import { Builder } from "../builder.ts";
import { poisonOf } from "../constants.ts";
import { Instruction, type Value } from "../instruction.ts";
import { Flag } from "../ops.ts";

/** Builds in front of an instruction. If anything is built, the step begins there. */
export function buildBefore<T>(inst: Instruction, build: (builder: Builder) => T): T {
  const { block, previous } = inst;
  const result = build(Builder.before(inst));
  const first = previous ? previous.next! : block.first!;
  if (first !== inst) {
    first.flags |= inst.flags & Flag.step;
    inst.flags &= ~Flag.step;
  }
  return result;
}

function takeIdentity(made: Instruction, original: Instruction): Instruction {
  const heir = new Instruction(original.id, made.op, made.type, made.operands, made);
  heir.name = original.name;
  heir.attrs = original.attrs;
  made.block.insert(heir, made);
  made.replaceWith(heir);
  return heir;
}

/** `build` gives what stands for the instruction, if anything does. Not for a terminator or a phi as that result. */
export function rewrite(inst: Instruction, build: (builder: Builder) => Value | undefined): void {
  const firstNewId = inst.block.fn.valueCount;
  const result = buildBefore(inst, build);
  if (!result) inst.erase();
  else if (result.kind === "instruction" && result.id >= firstNewId) inst.replaceWith(takeIdentity(result, inst));
  else inst.replaceWith(result);
}

/** Drops the phi entries of one edge. */
export function forgetEdge(from: Block, to: Block): void {
  for (const phi of to.phis()) phi.removeIncoming(from);
}

/** Puts a stop in place of an instruction and the rest of its block. */
export function stopAt(inst: Instruction, op: "trap" | "unsupported", text: string): void {
  const { block } = inst;
  for (const successor of block.successors) forgetEdge(block, successor);
  const stop = buildBefore(inst, (builder) => builder.stop(op, text));
  while (block.terminator !== stop) block.terminator.replaceWith(poisonOf(block.terminator.type));
}
