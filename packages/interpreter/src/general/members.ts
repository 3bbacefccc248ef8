// Extractions, insertions and shuffles. They touch only the members that they move, so that work on a wide value
// lane by lane takes time linear in its lanes.
import { type Instruction, laneCount, laneType, type Op, tabulate } from "@phiddle/ir";
import type { State } from "../state.ts";
import { type Lane, poisonLane } from "../values/lanes.ts";

export const MEMBER_OPS = new Set<Op>([
  "extractelement",
  "insertelement",
  "extractvalue",
  "insertvalue",
  "shufflevector",
]);

function shuffle(state: State, inst: Instruction): Lane[] {
  const [length, lane] = [laneCount(inst.operand(0).type), laneType(inst.type)];
  const unset = poisonLane(state.cause("the mask of 'shufflevector' has a poison lane"));
  return inst.indices.map((index) =>
    index < 0 ? unset : state.readMember(inst.operand(index < length ? 0 : 1), [index % length], lane)[0]!,
  );
}

export function moveMembers(state: State, inst: Instruction): void {
  if (inst.op === "shufflevector") return state.write(inst, shuffle(state, inst));
  const whole = inst.operand(0);
  const index = whole.type.kind === "vector" ? state.readScalar(inst.operands.at(-1)!) : undefined;
  if (index && (index.taint || index.bits >= laneCount(whole.type))) {
    const poison = poisonLane(index.taint?.cause ?? state.cause(`the index of '${inst.op}' was out of range`));
    return state.write(
      inst,
      tabulate(laneCount(inst.type), () => poison),
    );
  }
  const path = index ? [Number(index.bits)] : inst.indices;
  if (inst.op.startsWith("insert")) state.insertMember(inst, path);
  else state.write(inst, state.readMember(whole, path, inst.type));
}
