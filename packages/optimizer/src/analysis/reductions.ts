// Finds the phis that fold a loop's values together with one operator.
import { Flag, type Instruction, type Loop, type Op } from "@phiddle/ir";
import { latchOf } from "../cfg/loop-form.ts";
import { isAssociative } from "../combine/operators.ts";

export interface Reduction {
  readonly phi: Instruction;
  readonly op: Op;
  /** The partial results, the phi among them. Nothing else in the loop sees one. */
  readonly chain: ReadonlySet<Instruction>;
  /** The one that goes round, and the only one that is seen after the loop. */
  readonly result: Instruction;
  /** Whether it rounds, and the source does not allow another order. */
  readonly isOrdered: boolean;
}

const FLOAT_EXTREMES = new Set<Op>(["minnum", "maxnum", "minimum", "maximum"]);
export const isFloatExtreme = (op: Op): boolean => FLOAT_EXTREMES.has(op);
const rounds = (op: Op): boolean => op === "fadd" || op === "fmul";

/** The operator that a link of the chain applies. Subtracting a value adds its negation. */
function operatorOf(link: Instruction, isPartial: readonly boolean[]): Op | undefined {
  const [left, right] = isPartial;
  if (left === right) return undefined;
  if (left && link.op === "sub") return "add";
  if (left && link.op === "fsub") return "fadd";
  return isAssociative(link.op) || rounds(link.op) || isFloatExtreme(link.op) ? link.op : undefined;
}

export function reductionOf(phi: Instruction, loop: Loop): Reduction | undefined {
  const result = phi.incoming(latchOf(loop));
  const chain = new Set([phi]);
  for (const link of chain) {
    for (const user of link.users) {
      if (!loop.contains(user.block) && link !== result) return undefined;
      if (loop.contains(user.block)) chain.add(user);
    }
  }
  if (result.kind !== "instruction" || !chain.has(result)) return undefined;

  const operators = new Set<Op | undefined>();
  let isOrdered = false;
  for (const link of chain) {
    const isPartial = link.operands.map((operand) => operand.kind === "instruction" && chain.has(operand));
    const skipsSomeValues = link.op === "select" && !isPartial[0] && isPartial[1] && isPartial[2];
    if (link === phi || skipsSomeValues) continue;
    const op = operatorOf(link, isPartial);
    operators.add(op);
    isOrdered ||= op !== undefined && rounds(op) && !link.has(Flag.reassoc);
  }
  const [op] = operators;
  return op && operators.size === 1 ? { phi, op, chain, result, isOrdered } : undefined;
}
