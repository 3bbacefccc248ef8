// What the branches on the way to a block say about values.
//
//   br (%a and %b), %then, %else        in %then, and in all that it dominates, %a and %b hold
import { type Block, type Dominators, Flag, I1, madeBy, uniformInt, type Value } from "@phiddle/ir";
import { invertPredicate } from "./operators.ts";

const MAX_FACTS = 32;
const LONGEST_WALK = 32;

/** A truth value that is known. */
export interface Fact {
  readonly condition: Value;
  readonly holds: boolean;
}

/** The facts that follow from one: the parts of a conjunction that holds, or of a disjunction that does not. */
function partsOf({ condition, holds }: Fact): Fact[] {
  const inst = condition.type === I1 ? madeBy(condition, "and", "or", "xor", "select") : undefined;
  if (!inst) return [];
  const [first, second, third] = inst.operands as [Value, Value, Value];
  const both = (other: Value): Fact[] => [first, other].map((part) => ({ condition: part, holds }));
  if (inst.op === "xor") return uniformInt(second) === -1n ? [{ condition: first, holds: !holds }] : [];
  if (inst.op !== "select") return (inst.op === "and") === holds ? both(second) : [];
  if (holds) return uniformInt(third) === 0n ? both(second) : [];
  return uniformInt(second) === -1n ? both(third) : [];
}

/** What is known once the edge has been taken. */
export function factsOnEdge({ terminator }: Block, to: Block): Fact[] {
  if (terminator.op !== "br" || terminator.targets.length < 2 || terminator.target(0) === terminator.target(1))
    return [];
  const facts = [{ condition: terminator.operand(0), holds: terminator.target(0) === to }];
  for (const fact of facts) if (facts.length < MAX_FACTS) facts.push(...partsOf(fact));
  return facts;
}

/** What is known in a block, from its nearest dominators. */
export function factsAt(block: Block, dominators: Dominators): Fact[] {
  const facts: Fact[] = [];
  let below: Block | undefined = block;
  for (let steps = 0; below && steps < LONGEST_WALK; steps++, below = dominators.parent(below)) {
    if (below.predecessors.length === 1) facts.push(...factsOnEdge(below.predecessors[0]!, below));
  }
  return facts;
}

/** The two values, if the fact says that the first is at least the second, signed, and whether it is greater. */
function orderBy({ condition, holds }: Fact): [upper: Value, lower: Value, isStrict: boolean] | undefined {
  const test = madeBy(condition, "icmp");
  const predicate = test && (holds ? test.predicate : invertPredicate(test.predicate));
  if (!test || !predicate?.startsWith("s")) return undefined;
  const [left, right] = test.operands as [Value, Value];
  return predicate[1] === "g" ? [left, right, predicate === "sgt"] : [right, left, predicate === "slt"];
}

/** Whether an integer is at least zero, or poison, where the facts hold. */
export function isNonNegative(value: Value, facts: readonly Fact[]): boolean {
  const orders = facts.map(orderBy).filter((order) => order !== undefined);
  let budget = MAX_FACTS;

  /** `assumed` are the phis being asked about: a counter is not negative if that is so of it one iteration before. */
  function follows(asked: Value, assumed: readonly Value[]): boolean {
    if (asked.kind === "int") return uniformInt(asked)! >= 0n;
    // The facts are about the values of this iteration, and a phi's operands may be those of an earlier one.
    const known = assumed.length === 0 ? orders : [];
    const isBound = ([upper, lower, isStrict]: (typeof orders)[number]): boolean =>
      upper === asked && (uniformInt(lower) ?? -2n) >= (isStrict ? -1n : 0n);
    if (assumed.includes(asked) || known.some(isBound)) return true;
    if (asked.kind !== "instruction" || --budget < 0) return false;
    const holdsOf = (operand: Value): boolean => follows(operand, assumed);
    const [left, right] = asked.operands as [Value, Value];
    switch (asked.op) {
      case "zext":
        return true;
      case "phi":
        return asked.operands.every((operand) => follows(operand, [...assumed, asked]));
      case "add":
      case "mul":
      case "shl":
        return asked.has(Flag.nsw) && asked.operands.every(holdsOf);
      case "sub":
        return asked.has(Flag.nsw) && known.some(([upper, lower]) => upper === left && lower === right);
      case "and":
        return asked.operands.some(holdsOf);
      case "sdiv":
        return asked.operands.every(holdsOf);
      case "sext":
      case "srem":
      case "udiv":
      case "urem":
        return holdsOf(left);
      default:
        return false;
    }
  }
  return follows(value, []);
}
