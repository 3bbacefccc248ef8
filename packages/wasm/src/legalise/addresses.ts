// `getelementptr`, in 32 bits. Constants are summed apart and added last, where a load or store can take them.
import { gepTerms, laneBits, type Instruction } from "@phiddle/ir";
import { i32, isZero, splitConstant, type Code } from "../machine/code.ts";
import type { Node } from "../machine/graph.ts";
import type { Context } from "./context.ts";
import { Integers } from "./integers.ts";
import { pointerFromI64 } from "./scalars.ts";

function scale(code: Code, index: Node, stride: number): Node {
  const shift = Math.log2(stride);
  return Number.isInteger(shift) && shift < 32 ? code.binary("shl", index, shift) : code.binary("mul", index, stride);
}

export function addressInLane(context: Context, gep: Instruction, lane: number): Node {
  const { code, layout } = context;
  const base = context.lane(gep.operand(0), lane)[0]!;
  const terms = gepTerms(gep, layout);
  let sum = i32(0);
  let offset = 0;
  const add = (term: Node, stride: number): void => {
    const split = term.isConstant ? { base: i32(0), offset: Number(term.bits) } : splitConstant(term);
    sum = code.binary("add", sum, scale(code, split.base, stride));
    offset = (offset + Math.imul(split.offset, stride)) | 0;
  };
  add(base, 1);
  for (const term of terms) {
    if ("offset" in term) {
      offset += term.offset;
      continue;
    }
    const ints = new Integers(code, laneBits(term.index.type));
    const index = context.lane(term.index, lane);
    // This is how Rust makes a pointer of any integer.
    const isInteger = isZero(base) && terms.length === 1 && term.stride === 1 && layout.pointerSize === 8;
    if (isInteger) return pointerFromI64(code, ints.resize(index, 64, true)[0]!);
    add(ints.resize(index, 32, true)[0]!, term.stride);
  }
  return code.binary("add", sum, offset);
}
