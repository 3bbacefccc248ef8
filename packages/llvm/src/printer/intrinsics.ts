// The calls that the intrinsic operations stand for.
import { boolConstant, Flag, typeText, type Instruction, type Op, type Type, type Value } from "@phiddle/ir";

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
  assume: [],
};

function mangled(type: Type): string {
  if (type.kind === "vector") return `${type.scalable ? "nx" : ""}v${type.length}${mangled(type.element)}`;
  if (type.kind === "ptr") return `p${type.space}`;
  if (type.kind !== "float") return typeText(type);
  return type.format === "bfloat" ? "bf16" : type.format === "ppc_fp128" ? "ppcf128" : `f${type.bits}`;
}

export function intrinsicCallOf(inst: Instruction): { name: string; args: readonly Value[] } {
  const { op, operands } = inst;
  const overloads = (OVERLOADED_OPERANDS[op] ?? [0]).map((index) => mangled((operands[index] ?? inst).type));
  const flag = FLAG_ARGUMENTS[op];
  return {
    name: ["llvm", op === "ftrunc" ? "trunc" : op, ...overloads].join("."),
    args: flag === undefined ? operands : [...operands, boolConstant(inst.has(flag))],
  };
}
