// A superinstruction for MLIR's loads and stores. The bounds checks and the index arithmetic of an access lie within
// one step, where the debugger cannot see their values, so one `element` operation does them all.
import { I64, type Instruction, intConstant, type Op, uniformInt, type Value } from "@phiddle/ir";
import { type BytecodeEmitter, startsStep } from "../emitter.ts";
import { Opcode } from "../opcodes.ts";
import { INT32_MAX, isFastPointer } from "./guards.ts";

/** One term of a position, and the bound that its subscript is checked against. */
interface SubscriptTerm {
  readonly subscript: Value;
  readonly stride: Value;
  size?: Value;
}

/** The instructions of an MLIR access up to its `getelementptr`: a check of each subscript, then a sum of products. */
interface Subscripts {
  readonly first: Instruction;
  readonly address: Instruction;
  readonly dimensions: readonly SubscriptTerm[];
}

/** Matches backwards from the address, for as long as each instruction is used only by the next. */
export function subscriptsOf(out: BytecodeEmitter, address: Instruction): Subscripts | undefined {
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
  const termOf = (value: Value): SubscriptTerm =>
    take(value, "mul")
      ? { subscript: first.operand(0), stride: first.operand(1) }
      : { subscript: value, stride: intConstant(I64, 1) };

  const dimensions: SubscriptTerm[] = [];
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

/** Returns the index of the word that the caller must patch with the `pc` after the address. */
export function emitElement(out: BytecodeEmitter, { address, dimensions }: Subscripts): number {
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
