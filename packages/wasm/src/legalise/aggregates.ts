// Structs and arrays as values. A large one has bytes of its own in the frame, which change only when it is defined.
import { madeBy, memberType, tabulate, type Instruction, type Type } from "@phiddle/ir";
import type { LegaliseContext } from "./context.ts";
import type { ValueParts } from "./vector/lanes.ts";
import { copyToFrame, load, store } from "./memory.ts";
import { livesInMemory, partTypes } from "./shapes.ts";

/** Sums, along the instruction's path, where each member starts in its parent. */
function startOf(inst: Instruction, startIn: (parent: Type, index: number) => number): number {
  let type = inst.operand(0).type;
  let start = 0;
  for (const index of inst.indices) {
    start += startIn(type, index);
    type = memberType(type, index)!;
  }
  return start;
}

const firstPart = (inst: Instruction): number =>
  startOf(inst, (parent, index) => tabulate(index, (before) => partTypes(memberType(parent, before)!)).flat().length);
const firstByte = ({ layout }: LegaliseContext, inst: Instruction): number =>
  startOf(inst, (parent, index) => layout.offsetOf(parent, index));

export function extractValue(context: LegaliseContext, inst: Instruction): ValueParts {
  const whole = context.parts(inst.operand(0));
  if (livesInMemory(inst.operand(0).type)) return load(context, inst.type, whole[0]!, firstByte(context, inst));
  const start = firstPart(inst);
  return whole.slice(start, start + partTypes(inst.type).length);
}

export function insertValue(context: LegaliseContext, inst: Instruction): ValueParts {
  const [aggregate, member] = [inst.operand(0), inst.operand(1)];
  const [whole, parts] = [context.parts(aggregate), context.parts(member)];
  if (!livesInMemory(inst.type)) return whole.toSpliced(firstPart(inst), parts.length, ...parts);
  const earlier = madeBy(aggregate, "insertvalue");
  const isSpent = earlier?.block === inst.block && earlier.users.length === 1;
  const address = isSpent ? whole[0]! : copyToFrame(context, inst.type, whole[0]!);
  store(context, member.type, parts, address, firstByte(context, inst));
  return [address];
}
