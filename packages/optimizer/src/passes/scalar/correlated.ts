// Correlated value propagation: uses what the branches above an instruction have shown. A test that they decide becomes
// a constant, and signed division of what cannot be negative becomes unsigned, which needs no correction.
//
//   while (low <= high) { (high - low) / 2 }     =>     while (low <= high) { (high - low) >> 1 }
//
// It compares whole conditions, and keeps no ranges.
import { boolConstant, Builder, dominatorsOf, type Instruction, isConstant, madeBy } from "@phiddle/ir";
import { once, type Op, type Value } from "@phiddle/ir";
import { type Fact, factsAt, isNonNegative } from "../../analysis/branch-conditions.ts";
import { invertPredicate } from "../../analysis/operators.ts";
import { changeEach, type Pass } from "../../pass.ts";

const UNSIGNED: Partial<Record<Op, Op>> = { sdiv: "udiv", srem: "urem" };

function valueBy({ condition, holds }: Fact, tested: Value): boolean | undefined {
  if (condition === tested) return holds;
  const [known, asked] = [madeBy(condition, "icmp"), madeBy(tested, "icmp")];
  if (!known || !asked || known.operands.some((operand, index) => operand !== asked.operand(index))) return undefined;
  if (known.predicate === asked.predicate) return holds;
  return known.predicate === invertPredicate(asked.predicate) ? !holds : undefined;
}

function foldBranch(branch: Instruction, facts: () => readonly Fact[]): boolean {
  const [tested] = branch.operands;
  if (!tested || isConstant(tested)) return false;
  const value = facts()
    .map((fact) => valueBy(fact, tested))
    .find((known) => known !== undefined);
  if (value !== undefined) branch.setOperand(0, boolConstant(value));
  return value !== undefined;
}

function dropSign(inst: Instruction, facts: () => readonly Fact[]): boolean {
  const op = inst.type.kind === "int" ? UNSIGNED[inst.op] : undefined;
  if (!op || !inst.operands.every((operand) => isNonNegative(operand, facts()))) return false;
  inst.replaceWith(Builder.before(inst).binary(op, inst.operand(0), inst.operand(1), inst.flags));
  return true;
}

export const propagateCorrelated: Pass = {
  name: "correlated-propagation",
  isIdempotent: true,
  run: (fn) =>
    changeEach(fn.blocks, (block) => {
      const facts = once(() => factsAt(block, dominatorsOf(fn)));
      return changeEach(block.instructions(), (inst) => (inst.op === "br" ? foldBranch : dropSign)(inst, facts));
    }),
};
