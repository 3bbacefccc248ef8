// Short-circuits a loop's exit test, as LLVM's CodeGenPrepare does. WebAssembly engines fuse a comparison with the branch
// that uses it, but must put it in a register to combine it with another.
//
//   br (a == x | b == y), exit, next     =>     br a == x, exit, rest;  rest: br b == y, exit, next
//
// Only tests that leave a loop are split: those are seldom true, so each part is as easy to predict as the whole.
import { Builder, I1, loopsOf, uniformInt, type Block, type Instruction, type Value } from "@phiddle/ir";
import type { Pass } from "../../pass.ts";

const MAX_DEPTH = 3;

/** The two sides of an `or`, or else of an `and`. Either may be written as a `select`. */
function sidesOf(condition: Value, isOr: boolean): readonly Value[] | undefined {
  if (condition.kind !== "instruction" || condition.users.length > 1) return undefined;
  const { op, operands } = condition;
  if (op === (isOr ? "or" : "and")) return operands;
  const [first, whenTrue, whenFalse] = operands;
  if (op !== "select" || condition.type !== I1) return undefined;
  const [constant, second] = isOr ? [whenTrue!, whenFalse!] : [whenFalse!, whenTrue!];
  return uniformInt(constant) === (isOr ? -1n : 0n) ? [first!, second] : undefined;
}

/** Moves a value that nothing else uses, with what only it needs, to just before its user. */
function sink(value: Value, user: Instruction, from: Block): void {
  if (value.kind !== "instruction" || value.block !== from || value.users.length > 1) return;
  if (value.op === "phi" || value.effect !== "pure") return;
  user.block.insert(value, user);
  for (const operand of value.operands) sink(operand, value, from);
}

/** `exitIndex` says which of the branch's targets leaves the loop. */
function split(branch: Instruction, exitIndex: number, depth = 1): boolean {
  const condition = branch.operand(0);
  const [first, second] = sidesOf(condition, exitIndex === 0) ?? [];
  if (!first || !second) return false;
  const { block, targets } = branch;
  const [exit, next] = [targets[exitIndex]!, targets[1 - exitIndex]!];
  const rest = new Builder(block.fn.addBlock("exit.test"));
  rest.origin = branch.origin;
  const later = rest.branch(second, targets[0]!, targets[1]!);
  for (const phi of [...exit.phis(), ...next.phis()]) phi.addIncoming(phi.incoming(block), later.block);
  for (const phi of next.phis()) phi.removeIncoming(block);
  branch.setOperand(0, first);
  branch.setTarget(1 - exitIndex, later.block);
  (condition as Instruction).erase();
  sink(second, later, block);
  if (depth < MAX_DEPTH) for (const part of [branch, later]) split(part, exitIndex, depth + 1);
  return true;
}

export const splitBranches: Pass = {
  name: "split-branches",
  run(fn) {
    const loops = loopsOf(fn);
    const exits = fn.blocks.flatMap((block) => {
      const { terminator, successors } = block;
      const loop = terminator.op === "br" && successors.length === 2 ? loops.around(block) : undefined;
      const index = loop ? successors.findIndex((target) => !loop.contains(target)) : -1;
      return index < 0 ? [] : [[terminator, index] as const];
    });
    return exits.filter(([branch, index]) => split(branch, index)).length > 0;
  },
};
