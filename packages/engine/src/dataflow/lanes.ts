// Traces a lane back to the lanes that it depends on, as LLVM's analysis of demanded elements does.
//
//   %s = shufflevector %a, %b, <5, 0>      lane 0 of %s  =>  lane 1 of %b, if each has four
//
// It reads the prepared function, in which an MLIR op is plain instructions and a rare intrinsic is a hidden function of
// them. So a few rules serve them all. A trace ends at memory. What depends on the run, such as a variable index or a
// phi, counts with all that it could choose.
import { type Instruction, type IrFunction, laneBits, laneCount, sequence, tabulate, type Value } from "@phiddle/ir";
import type { TracedNode } from "@phiddle/protocol";
import type { DescribedFlow } from "./describe.ts";

type Demand<Item> = readonly [item: Item, lanes: readonly number[]];

/** Runs to a fixed point. `sourcesOf` sees each lane of an item once. */
function propagate<Item>(
  start: Demand<Item>,
  sourcesOf: (...demand: Demand<Item>) => Demand<Item>[],
): Map<Item, Set<number>> {
  const demanded = new Map<Item, Set<number>>();
  const pending = [start];
  for (const [item, lanes] of pending) {
    const known = demanded.get(item) ?? new Set();
    const fresh = [...new Set(lanes)].filter((lane) => !known.has(lane));
    if (fresh.length === 0) continue;
    for (const lane of fresh) known.add(lane);
    demanded.set(item, known);
    for (const source of sourcesOf(item, fresh)) pending.push(source);
  }
  return demanded;
}

const whole = (value: Value): Demand<Value> => [value, sequence(laneCount(value.type))];

function throughShuffle(inst: Instruction, lanes: readonly number[]): Demand<Value>[] {
  const count = laneCount(inst.operand(0).type);
  const picked = lanes.map((lane) => inst.indices[lane]!);
  return inst.operands.map((operand, side) => [
    operand,
    picked.map((lane) => lane - side * count).filter((lane) => lane >= 0 && lane < count),
  ]);
}

function throughInsert(inst: Instruction, lanes: readonly number[]): Demand<Value>[] {
  const [vector, element, index] = [inst.operand(0), inst.operand(1), inst.operand(2)];
  if (index.kind !== "int") return [[vector, lanes], whole(element), whole(index)];
  const kept = lanes.filter((lane) => lane !== Number(index.value));
  return kept.length < lanes.length ? [[vector, kept], whole(element)] : [[vector, kept]];
}

function throughExtract(inst: Instruction): Demand<Value>[] {
  const [vector, index] = [inst.operand(0), inst.operand(1)];
  if (index.kind !== "int") return [whole(vector), whole(index)];
  return index.value < laneCount(vector.type) ? [[vector, [Number(index.value)]]] : [];
}

/** The lanes whose bits overlap. */
function throughBitcast(inst: Instruction, lanes: readonly number[]): Demand<Value>[] {
  const source = inst.operand(0);
  if (laneCount(source.type) === laneCount(inst.type)) return [[source, lanes]];
  const [from, to] = [laneBits(source.type), laneBits(inst.type)];
  const overlapping = (lane: number): number[] => {
    const first = Math.floor((lane * to) / from);
    return tabulate(Math.ceil(((lane + 1) * to) / from) - first, (offset) => first + offset);
  };
  return [[source, lanes.flatMap(overlapping)]];
}

/** A body with branches or a stack of its own could pass a lane on unseen. */
function throughCall({ callee, operands }: Instruction, lanes: readonly number[]): Demand<Value>[] {
  const args = operands.slice(1);
  const isPlain =
    callee?.isHidden && callee.blocks.length === 1 && !callee.instructions().some(({ op }) => op === "alloca");
  const result = isPlain ? callee.entry.terminator.operands[0] : undefined;
  if (!result) return args.map(whole);
  const demanded = propagate([result, lanes], sourcesOf);
  return callee!.params.map((param, index) => [args[index]!, [...(demanded.get(param) ?? [])]]);
}

function sourcesOf(value: Value, lanes: readonly number[]): Demand<Value>[] {
  if (value.kind !== "instruction") return [];
  switch (value.op) {
    case "load":
      return [];
    case "shufflevector":
      return throughShuffle(value, lanes);
    case "insertelement":
      return throughInsert(value, lanes);
    case "extractelement":
      return throughExtract(value);
    case "bitcast":
      return throughBitcast(value, lanes);
    case "call":
      return throughCall(value, lanes);
    default:
      return value.operands.map((operand) =>
        laneCount(operand.type) === laneCount(value.type) ? [operand, lanes] : whole(operand),
      );
  }
}

/** The chosen node comes first, and the others by their distance from it. */
export function traceLane(
  { nodes, holders }: DescribedFlow,
  prepared: IrFunction,
  start: number,
  lane: number,
): TracedNode[] {
  const values = new Map<number | undefined, Value>(
    [...prepared.params, ...prepared.instructions()].map((value) => [value.id, value]),
  );
  const followed = new Map<number, Set<number>>();

  /** Goes through the instructions of one node, as far as those that hold its operands. */
  function throughNode(node: number, lanes: readonly number[]): Demand<number>[] {
    const { operands, shape, line } = nodes[node]!;
    const value = values.get(holders[node]);
    // A hint such as `llvm.expect` is prepared away, and passes its operand on.
    if (!value) return operands.map((operand) => [operand, shape && nodes[operand]!.shape ? lanes : [0]]);
    const held = new Set(operands.map((operand) => holders[operand]));
    const reached = propagate<Value>([value, lanes], (inner, wanted) =>
      held.has(inner.id) && inner.id !== line ? [] : sourcesOf(inner, wanted),
    );
    const byId = new Map<number | undefined, Set<number>>(Array.from(reached, ([{ id }, wanted]) => [id, wanted]));
    return operands.map((operand) => [operand, [...(byId.get(holders[operand]) ?? [])]]);
  }

  const demanded = propagate([start, [lane]], (node, lanes) => {
    const sources = throughNode(node, lanes).filter(([, wanted]) => wanted.length > 0);
    followed.set(node, new Set([...(followed.get(node) ?? []), ...sources.map(([operand]) => operand)]));
    return sources;
  });
  return Array.from(demanded, ([node, lanes]) => ({
    node,
    lanes: [...lanes].toSorted((a, b) => a - b),
    operands: [...followed.get(node)!],
  }));
}
