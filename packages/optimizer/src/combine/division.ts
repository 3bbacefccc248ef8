// Signed division by a power of two, as shifts. Other constants wait for `expand-divisions`.
import { laneBits, uniformInt, withNumber } from "@phiddle/ir";
import { rangeOfAll } from "../analysis/ranges.ts";
import type { CombineRule } from "./rule.ts";

export const combineQuotient: CombineRule = ({ op, type, operands }, builder) => {
  const divisor = op === "sdiv" && laneBits(type) <= 32 ? uniformInt(operands[1]!) : undefined;
  if (divisor === undefined || divisor < 2n || (divisor & (divisor - 1n)) !== 0n) return undefined;
  const [dividend, count] = [operands[0]!, divisor.toString(2).length - 1];
  if (rangeOfAll([dividend]).least >= 0) return withNumber(builder, "lshr", dividend, count);
  // A shift rounds down, so a negative dividend is first raised.
  const sign = withNumber(builder, "ashr", dividend, laneBits(type) - 1);
  const raised = builder.binary("add", dividend, withNumber(builder, "and", sign, divisor - 1n));
  return withNumber(builder, "ashr", raised, count);
};
