// Recognises reductions: phis that combine one value from each iteration with a single operator.
//
//   %sum = phi [0, %entry], [%next, %loop]
//   %next = add %sum, %x
//
// The chain from the phi back to itself may have several links, and selects that skip some terms. Nothing else in the
// loop may use a partial result.
import { Flag, type Instruction, type Loop, madeBy, type Op } from "@phiddle/ir";
import { latchOf } from "../cfg/loop-form.ts";
import { isAssociative } from "./operators.ts";

export interface Reduction {
  readonly phi: Instruction;
  readonly op: Op;
  /** The partial results, the phi among them. Nothing else in the loop sees one. */
  readonly chain: ReadonlySet<Instruction>;
  /** The value on the back edge, which is the only one that may be used after the loop. */
  readonly result: Instruction;
  /** Whether it is a float sum or product without `reassoc`, whose order must be kept. */
  readonly isOrdered: boolean;
  /**
   * The comparison, if it is `x > best ? x : best` on floats. `op` then only approximates it, as NaNs and signed zeros
   * differ.
   */
  readonly choice?: Instruction;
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

/**
 * `maxnum` or `minnum`, for a `select` that keeps the phi unless another float is strictly greater, or strictly less.
 */
function extremeChosenBy(select: Instruction, phi: Instruction): Op | undefined {
  const comparison = select.op === "select" ? madeBy(select.operand(0), "fcmp") : undefined;
  const other = select.operands[1];
  if (!comparison || select.operand(2) !== phi || other === phi) return undefined;
  const { predicate, operands } = comparison;
  if (!["ogt", "olt"].includes(predicate) || !operands.includes(phi) || !operands.includes(other!)) return undefined;
  return (predicate === "ogt") === (operands[0] === other) ? "maxnum" : "minnum";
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

  const extreme = chain.size === 3 ? extremeChosenBy(result, phi) : undefined;
  if (extreme) return { phi, op: extreme, chain, result, isOrdered: false, choice: madeBy(result.operand(0), "fcmp") };

  const operator = operatorOfChain(phi, chain);
  return operator && { phi, chain, result, ...operator };
}

/** The one operator that all the links from a phi back to itself apply, if there is one. */
export function operatorOfChain(
  phi: Instruction,
  chain: ReadonlySet<Instruction>,
): Pick<Reduction, "op" | "isOrdered"> | undefined {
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
  return op && operators.size === 1 ? { op, isOrdered } : undefined;
}
