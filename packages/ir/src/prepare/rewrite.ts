// Replaces source instructions so that the debugger can still show them: the replacement inherits the id, name, origin
// and step.
import { Builder } from "../edit/builder.ts";
import { poisonOf } from "../constants.ts";
import { type Block, Instruction, type Value } from "../module.ts";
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
  const replacement = new Instruction(original.id, made.op, made.type, made.operands, made);
  replacement.name = original.name;
  replacement.attrs = original.attrs;
  made.block.insert(replacement, made);
  made.replaceWith(replacement);
  return replacement;
}

/**
 * Replaces an instruction with the value that `build` returns, or erases it if there is none. That value must not be a
 * new terminator or phi.
 */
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
