// The one lowering of structured ops: a nest of loops that loads the body's arguments and stores what it yields.
import { isConstant, type Value } from "@phiddle/ir";
import { index, type BufferRef } from "../../lowering/buffer.ts";
import { outlineOp } from "../../lowering/captures.ts";
import { allOf } from "../../lowering/conditions.ts";
import type { Lowering, Parts } from "../../lowering/context.ts";
import { loadElement, storeElement } from "../../lowering/storage.ts";
import { destination } from "../../lowering/tensors.ts";
import type { AffineMap } from "../../tree/affine.ts";
import type { MlirBlock, MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, isBuffer } from "../../tree/types.ts";
import { applyMap, evaluateMap } from "../affine/expressions.ts";
import { lowerNest } from "../structured/counted-loop.ts";
import { axesOfLoops, axisText, type Axis, type Structure } from "./structure.ts";

/** Absent for a scalar. */
type Buffers = readonly (BufferRef | undefined)[];

const COUNTERS = new WeakMap<Operation, readonly MlirValue[]>();

/** The values that stand for the counters of an op's loops, named as in its maps: with no `%`. */
export function countersOf(op: Operation, { loops }: Structure): readonly MlirValue[] {
  const owner = op.region().entry;
  const counters =
    COUNTERS.get(op) ?? loops.map((name) => ({ name, type: INDEX, origin: owner.head ?? op.nameOrigin, owner }));
  COUNTERS.set(op, counters);
  return counters;
}

function usedIn(block: MlirBlock, used = new Set<MlirValue>()): Set<MlirValue> {
  for (const op of block.operations) {
    for (const operand of op.operands) used.add(operand);
    for (const inner of op.blocks) usedIn(inner, used);
  }
  return used;
}

/** Whether the loops write every element, whatever their sizes. */
function coversAll({ dims, results }: AffineMap): boolean {
  const positions = new Set(results.map((expr) => (expr.kind === "dim" ? expr.position : -1)));
  return results.length === dims && positions.size === dims && !positions.has(-1);
}

/** Whether some subscript is more than a bare counter, which is in bounds once the shapes agree. */
const isComputed = ({ results }: AffineMap): boolean => results.some(({ kind }) => kind !== "dim");

const disagreement = ({ name }: Operation): string => `the shapes of '${name}' disagree`;

function loopSizes(op: Operation, { b }: Lowering, structure: Structure, buffers: Buffers): Value[] {
  const sizeOf = ({ operand, axis }: Axis): Value => buffers[operand]!.sizes[axis]!;
  return axesOfLoops(structure).map((axes) => {
    const leader = axes.find((axis) => isConstant(sizeOf(axis))) ?? axes[0]!;
    const size = sizeOf(leader);
    for (const axis of axes.filter((other) => sizeOf(other) !== size)) {
      const text = `${disagreement(op)}: ${axisText(op, axis)} has size {0}, but ${axisText(op, leader)} has size {1}`;
      b.assume(b.compare("eq", sizeOf(axis), size), text, [sizeOf(axis), size]);
    }
    return size;
  });
}

/** Tells before the loops begin if their last point lies outside an operand, as when a window leaves its input. */
function checkReach(
  op: Operation,
  { b }: Lowering,
  { maps }: Structure,
  buffers: Buffers,
  sizes: readonly Value[],
): void {
  maps.forEach((map, operand) => {
    if (!isComputed(map) || [...sizes, ...buffers[operand]!.sizes].every(isConstant)) return;
    const areNotEmpty = sizes.map((size) => b.compare("sgt", size, index(0)));
    const runs = allOf(b, areNotEmpty);
    const lastPoint = sizes.map((size) => b.binary("sub", size, index(1)));
    evaluateMap(b, map, lastPoint).forEach((subscript, axis) => {
      const needed = b.select(runs, b.binary("add", subscript, index(1)), index(0));
      const size = buffers[operand]!.sizes[axis]!;
      const text = `${disagreement(op)}: ${axisText(op, { operand, axis })} has size {1}, but the loops need {0}`;
      b.assume(b.compare("sle", needed, size), text, [needed, size]);
    });
  });
}

/** For each operand, where its elements are read or written. */
function buffersOf(op: Operation, cx: Lowering, { inputs, maps }: Structure, used: Set<MlirValue>): Buffers {
  return op.operands.map((operand, position) => {
    if (position < inputs.length) return isBuffer(operand.type) ? cx.buffer(operand) : undefined;
    const isOverwritten = !used.has(op.region().entry.args[position]!) && coversAll(maps[position]!);
    return destination(cx, op, operand, isOverwritten ? "overwrites" : "updates");
  });
}

/** Only the arguments that the body uses are loaded, so an output that it ignores may be uninitialised. */
function lowerLoops(op: Operation, cx: Lowering, structure: Structure, buffers: Buffers, used: Set<MlirValue>): void {
  const { b } = cx;
  const { entry } = op.region();
  const counters = countersOf(op, structure);
  const placeIn = (position: number): [BufferRef, Value[]] => {
    const [buffer, map] = [buffers[position]!, structure.maps[position]!];
    const subscripts = applyMap(cx, map, counters);
    if (isComputed(map)) buffer.checkBounds(b, op.operand(position).name, subscripts);
    return [buffer, subscripts];
  };
  const atPoint = (): Parts[] => {
    if (entry.args.some((arg) => used.has(arg))) cx.step(entry.head ?? op.nameOrigin);
    entry.args.forEach((arg, position) => {
      if (!used.has(arg)) return;
      cx.define(arg, buffers[position] ? loadElement(b, ...placeIn(position)) : cx.value(op.operand(position)));
    });
    cx.inline(entry).forEach(([value], output) =>
      storeElement(b, ...placeIn(structure.inputs.length + output), value!),
    );
    return [];
  };
  const sizes = loopSizes(op, cx, structure, buffers);
  checkReach(op, cx, structure, buffers, sizes);
  const ranges = sizes.map((upper) => ({ lower: index(0), upper, step: index(1) }));
  lowerNest(op, cx, ranges, [], atPoint, counters);
}

function outlineLoops(op: Operation, cx: Lowering, structure: Structure, buffers: Buffers, used: Set<MlirValue>): void {
  const passed = buffers.filter((buffer) => buffer !== undefined);
  const scalars = op.operands.filter(({ type }) => !isBuffer(type));
  const build = (inner: Lowering, copies: BufferRef[]): void => {
    const own = buffers.map((buffer) => buffer && copies.shift());
    lowerLoops(op, inner, structure, own, used);
  };
  outlineOp(cx, op, passed, build, scalars);
}

/** A body that the text spells out is stepped through. Any other op is one step, and one line of the graph. */
export function lowerStructure(op: Operation, cx: Lowering, structure: Structure): void {
  const used = usedIn(op.region().entry);
  const buffers = buffersOf(op, cx, structure, used);
  const outputs = buffers.slice(structure.inputs.length).filter((buffer) => buffer !== undefined);
  if (op.region().end) {
    // Twins of the results let the debugger show them as they are written.
    const twins = op.results.map((result) => ({ ...result }));
    cx.defineAll(twins, outputs);
    lowerLoops(op, cx, structure, buffers, used);
    if (op.results.length > 0) cx.step(op.head);
  } else {
    outlineLoops(op, cx, structure, buffers, used);
  }
  cx.defineAll(op.results, outputs);
}
