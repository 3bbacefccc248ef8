// Runs of instructions within one step that can be done at once, as nobody can see the values between them.
import {
  Flag,
  I64,
  intConstant,
  uniformInt,
  type Instruction,
  type IrFunction,
  type Op,
  type Type,
  type Value,
} from "@phiddle/ir";
import { INT32_MAX, isFastPointer } from "./checks.ts";
import type { Emitter } from "./emitter.ts";
import { Opcode } from "./opcodes.ts";

export const startsStep = (inst: Instruction): boolean => inst.has(Flag.step) && !inst.block.fn.isHidden;

/** One term of a position, and the bound that its subscript is checked against. */
interface Dimension {
  readonly subscript: Value;
  readonly stride: Value;
  size?: Value;
}

/** What an MLIR access comes to before its `getelementptr`: a check of each subscript, then a sum of products. */
interface Subscripts {
  readonly first: Instruction;
  readonly address: Instruction;
  readonly dimensions: readonly Dimension[];
}

/** Reads backwards from the address, for as long as each instruction serves only the next. */
export function subscriptsOf(out: Emitter, address: Instruction): Subscripts | undefined {
  const position = address.operands[1];
  if (address.op !== "getelementptr" || address.operands.length !== 2 || position?.type !== I64) return undefined;
  if (!isFastPointer(out, address.type) || out.code.module.layout.allocSize(address.elementType) > INT32_MAX) {
    return undefined;
  }
  let first = address;
  const before = (inst: Instruction | undefined, op: Op): Instruction | undefined =>
    inst && !startsStep(inst) && inst.previous?.op === op ? inst.previous : undefined;
  const take = (value: Value, op: Op): boolean => {
    const inst = before(first, op);
    if (inst !== value || inst.users.length > 1) return false;
    first = inst;
    return true;
  };
  const termOf = (value: Value): Dimension =>
    take(value, "mul")
      ? { subscript: first.operand(0), stride: first.operand(1) }
      : { subscript: value, stride: intConstant(I64, 1) };

  const dimensions: Dimension[] = [];
  let rest = position;
  while (take(rest, "add")) {
    const [left, right] = [first.operand(0), first.operand(1)];
    dimensions.push(termOf(right));
    rest = left;
  }
  dimensions.push(termOf(rest));
  for (;;) {
    const check = before(first, "assume");
    const test = before(check, "icmp");
    if (!test || check!.operand(0) !== test || test.users.length > 1 || test.predicate !== "ult") break;
    const dimension = dimensions.find(({ subscript, size }) => !size && subscript === test.operand(0));
    if (!dimension) break;
    dimension.size = test.operand(1);
    first = test;
  }
  return first === address ? undefined : { first, address, dimensions };
}

/** Gives the place of the word that must come to say where the instruction after the address is. */
export function emitElement(out: Emitter, { address, dimensions }: Subscripts): number {
  const numberOrSlot = (value: Value | undefined): number => {
    const known = value ? Number(uniformInt(value) ?? -1) : INT32_MAX;
    return known >= 0 && known <= INT32_MAX ? known : ~out.slotOf(value!);
  };
  const { code } = out;
  const base = out.slotOf(address.operand(0));
  const scale = code.module.layout.allocSize(address.elementType);
  out.emit(Opcode.element, out.slotOf(address), base, base, scale, address.flags);
  code.append(dimensions.length, 0);
  const place = code.length - 1;
  for (const { subscript, size, stride } of dimensions) {
    code.append(out.slotOf(subscript), numberOrSlot(size), numberOrSlot(stride));
  }
  return place;
}

const isInsertion = ({ op }: Instruction): boolean => op === "insertelement" || op === "insertvalue";

/**
 * For each value whose last use is an insertion in its own block, that insertion. It takes the register over, and so
 * changes one member and copies none. The debugger then loses the value, so across steps only a wide one is given up.
 */
export function findOverwrites(fn: IrFunction, isWide: (type: Type) => boolean): Map<Value, Instruction> {
  const overwrites = new Map<Value, Instruction>();
  for (const block of fn.blocks) {
    const candidates = new Map<Value, { usesLeft: number; step: number }>();
    let step = 0;
    for (let inst = block.first; inst; inst = inst.next) {
      if (startsStep(inst)) step++;
      for (const operand of inst.op === "phi" ? [] : inst.operands) {
        const candidate = candidates.get(operand);
        if (!candidate || --candidate.usesLeft > 0 || !isInsertion(inst) || operand.type !== inst.type) continue;
        if (candidate.step === step || isWide(inst.type)) overwrites.set(operand, inst);
      }
      if (isInsertion(inst) || isWide(inst.type)) candidates.set(inst, { usesLeft: inst.users.length, step });
    }
  }
  return overwrites;
}
