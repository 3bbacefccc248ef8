// Integer divisions that round up or down. Each is undefined just where the truncating one is.
import { zeroOf, type Builder, type Value } from "@phiddle/ir";
import type { Compute } from "./elementwise.ts";

const addOneIf = (b: Builder, value: Value, condition: Value): Value =>
  b.binary("add", value, b.resize(condition, value.type, "zext"));

/** The truncated quotient, and whether it is inexact with the exact one on the given side of zero. */
function divide(b: Builder, [dividend, divisor]: readonly Value[], side: "sge" | "slt"): [Value, Value] {
  const quotient = b.binary("sdiv", dividend!, divisor!);
  const isInexact = b.compare("ne", b.binary("mul", quotient, divisor!), dividend!);
  const isOnSide = b.compare(side, b.binary("xor", dividend!, divisor!), zeroOf(quotient.type));
  return [quotient, b.binary("and", isInexact, isOnSide)];
}

export const ceilDivideSigned: Compute = ({ b }, args) => addOneIf(b, ...divide(b, args, "sge"));

export const floorDivideSigned: Compute = ({ b }, args) => {
  const [quotient, isTooHigh] = divide(b, args, "slt");
  return b.binary("sub", quotient, b.resize(isTooHigh, quotient.type, "zext"));
};

export const ceilDivideUnsigned: Compute = ({ b }, [dividend, divisor]) => {
  const quotient = b.binary("udiv", dividend!, divisor!);
  return addOneIf(b, quotient, b.compare("ne", b.binary("mul", quotient, divisor!), dividend!));
};
