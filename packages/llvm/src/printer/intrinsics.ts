// The calls that the intrinsic operations stand for.
import { boolConstant, Flag, mangledType, type Instruction, type Op, type Value } from "@phiddle/ir";

/** The flag that each of these passes as a last argument. */
const FLAG_ARGUMENTS: Partial<Record<Op, number>> = {
  abs: Flag.nsw,
  ctlz: Flag.zeroIsPoison,
  cttz: Flag.zeroIsPoison,
  memcpy: Flag.volatile,
  memmove: Flag.volatile,
  memset: Flag.volatile,
};

/** The operands whose types are in the name, where that is not just the first. */
const OVERLOADED_OPERANDS: Partial<Record<Op, readonly number[]>> = {
  memcpy: [0, 1, 2],
  memmove: [0, 1, 2],
  memset: [0, 2],
};

export function intrinsicCallOf(inst: Instruction): { name: string; args: readonly Value[] } {
  const { op, operands } = inst;
  if (op === "assume") return { name: "llvm.assume", args: operands.slice(0, 1) };
  const overloads = (OVERLOADED_OPERANDS[op] ?? [0]).map((index) => mangledType((operands[index] ?? inst).type));
  const flag = FLAG_ARGUMENTS[op];
  return {
    name: ["llvm", op === "ftrunc" ? "trunc" : op, ...overloads].join("."),
    args: flag === undefined ? operands : [...operands, boolConstant(inst.has(flag))],
  };
}
