// Lowers `invoke` and `indirectbr`, so that only jumps, branches and switches remain.
import { Builder } from "../edit/builder.ts";
import { undefOf } from "../constants.ts";
import type { Block, Instruction, IrFunction } from "../module.ts";
import { I32 } from "../types.ts";
import { blockNumber } from "./constants.ts";
import { buildBefore, forgetEdge, rewrite } from "./rewrite.ts";

/** Gives a function that branches back to its first block a new one. */
export function isolateEntry(fn: IrFunction): void {
  const first = fn.entry;
  if (first.predecessors.length === 0) return;
  const entry = fn.createBlock();
  fn.blocks.unshift(entry);
  new Builder(entry).jump(first).origin = first.origin;
  for (const phi of first.phis()) phi.addIncoming(undefOf(phi.type), entry);
}

/** Throwing ends a run, so the unwind edge is never taken. */
function lowerInvoke(invoke: Instruction): void {
  const { block, origin } = invoke;
  const normal = invoke.target(0);
  forgetEdge(block, invoke.target(1));
  rewrite(invoke, (builder) => builder.emit("call", invoke.type, invoke.operands, invoke));
  new Builder(block).jump(normal).origin = origin;
}

function lowerIndirectBranch(branch: Instruction): void {
  const targets = new Set<Block>();
  for (const target of branch.targets) {
    if (targets.has(target)) forgetEdge(branch.block, target);
    targets.add(target);
  }
  const elsewhere = branch.block.fn.addBlock();
  new Builder(elsewhere).terminate("unreachable", [], []).origin = branch.origin;
  const cases = [...targets].map((target) => [blockNumber(target), target] as const);
  buildBefore(branch, (builder) => builder.switch(builder.cast("ptrtoint", branch.operand(0), I32), elsewhere, cases));
  branch.erase();
}

export function lowerTerminators(fn: IrFunction): void {
  for (const terminator of fn.blocks.map((block) => block.terminator)) {
    if (terminator.op === "invoke") lowerInvoke(terminator);
    if (terminator.op === "indirectbr") lowerIndirectBranch(terminator);
  }
}
