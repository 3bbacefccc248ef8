// What the branches on the way to a block say about values.
//
//   br (%a and %b), %then, %else        in %then, and in all that it dominates, %a and %b hold
import { type Block, type Dominators, I1, madeBy, uniformInt, type Value } from "@phiddle/ir";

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
