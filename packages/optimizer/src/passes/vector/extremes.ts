// Expands a chain of `maximum` or `minimum` on vectors, as pooling has. Each takes eight instructions on x86, for the sake
// of NaNs and signed zeros. A chain needs that care only once, so its links become plain comparisons.
//
//   maximum(maximum(a, b), c)     =>     m = pmax(pmax(a, b), c), negative only if all are, and NaN if any is
import {
  Builder,
  type Instruction,
  intType,
  laneBits,
  madeBy,
  numberOf,
  tabulate,
  type Value,
  withLaneType,
} from "@phiddle/ir";
import { changeEach, type Pass } from "../../pass.ts";

/** With fewer operands, mending the result costs what the links save. */
const FEWEST_OPERANDS = 4;

const isExtreme = ({ op, type }: Instruction): boolean =>
  (op === "maximum" || op === "minimum") && type.kind === "vector" && laneBits(type) >= 32;

const isLink = (inst: Instruction): boolean =>
  inst.users.length === 1 && inst.users[0]!.op === inst.op && inst.users[0]!.block === inst.block;

function expand(root: Instruction): boolean {
  const [links, operands]: [Instruction[], Value[]] = [[root], []];
  for (const link of links) {
    for (const operand of link.operands) {
      const inner = madeBy(operand, root.op);
      if (inner && isLink(inner)) links.push(inner);
      else operands.unshift(operand);
    }
  }
  if (operands.length < FEWEST_OPERANDS) return false;

  const builder = Builder.before(root);
  const [isMaximum, bits] = [root.op === "maximum", laneBits(root.type)];
  const integers = withLaneType(root.type, intType(bits));
  const bitsOf = (value: Value): Value => builder.cast("bitcast", value, integers);
  const [gather, other] = isMaximum ? (["and", "or"] as const) : (["or", "and"] as const);
  const chosen = operands.reduce((best, next) =>
    builder.select(builder.compare(isMaximum ? "ogt" : "olt", next, best), next, best),
  );
  const signs = operands.map(bitsOf).reduce((all, next) => builder.binary(gather, all, next));
  const sign = 1n << BigInt(bits - 1);
  const signed = builder.binary(
    gather,
    bitsOf(chosen),
    builder.binary(other, signs, numberOf(integers, isMaximum ? sign - 1n : sign)),
  );
  const hasNaN = tabulate(Math.ceil(operands.length / 2), (pair): Value => {
    const [left, right = left] = operands.slice(2 * pair);
    return builder.compare("uno", left!, right!);
  }).reduce((any, next) => builder.binary("or", any, next));
  root.replaceWith(builder.select(hasNaN, numberOf(root.type, NaN), builder.cast("bitcast", signed, root.type)));
  return true;
}

export const expandExtremes: Pass = {
  name: "expand-extremes",
  run: (fn) =>
    changeEach(
      fn.instructions().filter((inst) => isExtreme(inst) && !isLink(inst)),
      expand,
    ),
};
