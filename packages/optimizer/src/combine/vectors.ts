// Rules that follow lanes and members back to where they were made.
import { isConstant, laneCount, laneType, listConstant, madeBy, memberOf, poisonOf, uniformInt } from "@phiddle/ir";
import type { Builder, Constant, Instruction, Value } from "@phiddle/ir";
import type { CombineRule } from "./rule.ts";

const LONGEST_TRACE = 32;

/** A lane of a vector, or with no index a scalar. */
export interface LaneRef {
  readonly source: Value;
  readonly index?: number;
}

function constantIndex(index: Value, vector: Value): number | undefined {
  const lane = uniformInt(index);
  return lane !== undefined && lane >= 0n && lane < laneCount(vector.type) ? Number(lane) : undefined;
}

/** Where a lane was one instruction earlier. */
export function stepBack({ source, index }: LaneRef): LaneRef | undefined {
  if (source.kind !== "instruction") {
    const member = isConstant(source) && index !== undefined ? memberOf(source, index) : undefined;
    return member && { source: member };
  }
  const [first, second, third] = source.operands as [Value, Value, Value];
  if (index === undefined) {
    const extracted = source.op === "extractelement" ? constantIndex(second, first) : undefined;
    return extracted === undefined ? undefined : { source: first, index: extracted };
  }
  if (source.op === "shufflevector") {
    const [picked, length] = [source.indices[index]!, laneCount(first.type)];
    if (picked < 0) return { source: poisonOf(laneType(source.type)) };
    return { source: picked < length ? first : second, index: picked % length };
  }
  const inserted = source.op === "insertelement" ? constantIndex(third, first) : undefined;
  if (inserted === undefined) return undefined;
  return inserted === index ? { source: second } : { source: first, index };
}

/** The places that a lane has been in, from here back. */
function trace(lane: LaneRef): LaneRef[] {
  const path = [lane];
  for (let earlier = stepBack(lane); earlier && path.length < LONGEST_TRACE; earlier = stepBack(earlier)) {
    path.push(earlier);
  }
  return path;
}

export const originOf = (lane: LaneRef): LaneRef => trace(lane).at(-1)!;

const isIdentity = (indices: readonly number[]): boolean => indices.every((index, at) => index === at || index < 0);

/** One shuffle, or none, that gives these lanes, if they come from at most two vectors of one type. */
function shuffleOf(inst: Instruction, lanes: readonly LaneRef[], builder: Builder): Value | undefined {
  const defined = lanes.filter((lane) => lane.source.kind !== "poison");
  const sources = [...new Set(defined.map((lane) => lane.source))];
  const [first, second] = sources;
  if (!first || sources.length > 2 || defined.some((lane) => lane.index === undefined)) return undefined;
  if (second && second.type !== first.type) return undefined;
  const indices = lanes.map(({ source, index }) =>
    source.kind === "poison" ? -1 : index! + (source === first ? 0 : laneCount(first.type)),
  );
  if (first.type === inst.type && isIdentity(indices)) return first;
  const isNew = inst.op !== "shufflevector" || sources.some((source) => !inst.operands.includes(source));
  return isNew ? builder.shuffle(first, second, indices) : undefined;
}

const canBeSeenThrough = (vector: Value): boolean =>
  vector.kind === "instruction"
    ? vector.op === "shufflevector" || vector.op === "insertelement"
    : vector.kind === "list";

function wholeOperandOf(shuffle: Instruction): Value | undefined {
  const [first] = shuffle.operands;
  return first!.type === shuffle.type && isIdentity(shuffle.indices) ? first : undefined;
}

const combineLanes: CombineRule = (inst, builder) => {
  // A chain of insertions is looked at once, from its end.
  if (inst.op === "insertelement" && inst.users.every((user) => user.op === "insertelement")) return undefined;
  if (inst.op === "shufflevector" && !inst.operands.some(canBeSeenThrough)) return wholeOperandOf(inst);
  const ends = Array.from({ length: laneCount(inst.type) }, (_, index) => originOf({ source: inst, index }));
  if (ends.every(({ source, index }) => index === undefined && isConstant(source))) {
    const elements = ends.map((end) => end.source as Constant);
    return listConstant(inst.type, elements);
  }
  return ends.some((end) => end.source === inst) ? undefined : shuffleOf(inst, ends, builder);
};

const combineExtraction: CombineRule = (inst, builder) => {
  const path = trace({ source: inst });
  const { source, index } = path.at(-1)!;
  if (path.length <= 2) return undefined;
  return index === undefined ? source : builder.extractElement(source, index);
};

const combineBitcast: CombineRule = (inst, builder) => {
  if (inst.operand(0).type === inst.type) return inst.operand(0);
  const inner = madeBy(inst.operand(0), "bitcast");
  return inner && builder.cast("bitcast", inner.operand(0), inst.type);
};

export const combineVector: CombineRule = (inst, builder) => {
  if (inst.op === "bitcast") return combineBitcast(inst, builder);
  return inst.op === "extractelement" ? combineExtraction(inst, builder) : combineLanes(inst, builder);
};

export const combineAggregate: CombineRule = ({ op, operands, indices }, builder) => {
  if (op !== "extractvalue") return undefined;
  let aggregate = operands[0]!;
  for (let steps = 0; steps < LONGEST_TRACE; steps++) {
    const insertion = madeBy(aggregate, "insertvalue");
    if (!insertion) break;
    const path = insertion.indices;
    if (path.every((index, depth) => index === indices[depth])) {
      const rest = indices.slice(path.length);
      return rest.length === 0 ? insertion.operand(1) : builder.extractValue(insertion.operand(1), ...rest);
    }
    if (indices.every((index, depth) => index === path[depth])) return undefined;
    aggregate = insertion.operand(0);
  }
  if (!isConstant(aggregate)) {
    return aggregate === operands[0] ? undefined : builder.extractValue(aggregate, ...indices);
  }
  return indices.reduce<Constant | undefined>((outer, index) => outer && memberOf(outer, index), aggregate);
};
