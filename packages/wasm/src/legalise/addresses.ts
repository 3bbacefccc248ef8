// `getelementptr`, in 32 bits. Constants are summed apart and added last, where a load or store can take them.
import { Flag, gepTerms, laneBits, type Instruction } from "@phiddle/ir";
import { i32, i64, isZero, type MachineBuilder, splitConstant } from "../machine/code.ts";
import type { MachineNode } from "../machine/graph.ts";
import type { LegaliseContext } from "./context.ts";
import { Integers } from "./scalar/integers.ts";
import { pointerToI64 } from "./scalar/pointers.ts";

function scale(code: MachineBuilder, index: MachineNode, stride: number): MachineNode {
  const shift = Math.log2(stride);
  return Number.isInteger(shift) && shift < 32 ? code.binary("shl", index, shift) : code.binary("mul", index, stride);
}

interface IndexNode {
  readonly index: MachineNode;
  readonly stride: number;
}

/** Indices are made `bits` wide. */
function termsInLane(context: LegaliseContext, gep: Instruction, lane: number, bits: number): IndexNode[] {
  return gepTerms(gep, context.layout).map((term) => {
    if ("offset" in term) return { index: bits === 32 ? i32(1) : i64(1), stride: term.offset };
    const ints = new Integers(context.code, laneBits(term.index.type));
    return { index: ints.resize(context.lane(term.index, lane), bits, true)[0]!, stride: term.stride };
  });
}

export function addressInLane(context: LegaliseContext, gep: Instruction, lane: number): MachineNode {
  const { code, symbols } = context;
  const base = context.lane(gep.operand(0), lane)[0]!;
  let sum = i32(0);
  let offset = 0;
  for (const { index, stride } of [{ index: base, stride: 1 }, ...termsInLane(context, gep, lane, 32)]) {
    const split = index.isConstant ? { base: i32(0), offset: Number(index.bits) } : splitConstant(index);
    sum = code.binary("add", sum, scale(code, split.base, stride));
    offset = (offset + Math.imul(split.offset, stride)) | 0;
  }
  const staysInObject = gep.has(Flag.inbounds) && !base.whole && !isZero(base);
  if (!symbols.hasLongPointers || staysInObject) return code.binary("add", sum, offset);
  const address = code.op("i32.add", sum, i32(offset));
  address.whole = termsInLane(context, gep, lane, 64).reduce(
    (whole, { index, stride }) => code.binary("add", whole, scale(code, index, stride)),
    pointerToI64(code, base),
  );
  return address;
}
