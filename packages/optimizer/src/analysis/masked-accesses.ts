// One view of plain loads and stores, and of the calls that `prepare` makes of `llvm.masked.*`.
import { type Instruction, type IrFunction, OWN_PREFIX, type Type, type Value } from "@phiddle/ir";
import { accessedType, isPlainAccess, pointerOf } from "./accesses.ts";

export interface MaskedAccess {
  readonly type: Type;
  /** For a gather or a scatter, a vector. */
  readonly pointer: Value;
  readonly mask?: Value;
  /** Absent for a load. */
  readonly stored?: Value;
  /** What a load gives in the lanes that are off. */
  readonly otherwise?: Value;
}

const isExpansionOf = ({ isHidden, name }: IrFunction, ...stems: string[]): boolean =>
  isHidden && stems.some((stem) => name.startsWith(`${OWN_PREFIX}masked.${stem}.`));

export const isMaskedAccess = (callee: IrFunction): boolean =>
  isExpansionOf(callee, "load", "gather", "store", "scatter");

export function maskedAccessOf(inst: Instruction): MaskedAccess | undefined {
  if (isPlainAccess(inst)) {
    const access = { type: accessedType(inst), pointer: pointerOf(inst) };
    return inst.op === "store" ? { ...access, stored: inst.operand(0) } : access;
  }
  const { callee, operands } = inst;
  if (!callee || !isMaskedAccess(callee)) return undefined;
  const [, first, second] = operands as [Value, Value, Value];
  if (isExpansionOf(callee, "store", "scatter")) {
    return { type: first.type, pointer: second, mask: operands.at(-1)!, stored: first };
  }
  return { type: inst.type, pointer: first, mask: operands.at(-2)!, otherwise: operands.at(-1)! };
}
