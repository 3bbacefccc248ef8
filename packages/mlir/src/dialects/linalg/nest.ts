// The one lowering of structured ops: a nest of loops that loads the body's arguments and stores what it yields.
import { isConstant, type Value } from "@phiddle/ir";
import type { BufferRef } from "../../lowering/buffer.ts";
import type { Lowering } from "../../lowering/context.ts";
import { forEachPoint } from "../../lowering/loops.ts";
import { loadElement, storeElement } from "../../lowering/storage.ts";
import { destination } from "../../lowering/tensors.ts";
import type { AffineMap } from "../../tree/affine.ts";
import type { MlirBlock, MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX, isBuffer } from "../../tree/types.ts";
import { applyMap } from "../affine/expressions.ts";
import { axesOfLoops, axisText, type Axis, type Structure } from "./structure.ts";

/** Absent for a scalar. */
type Buffers = readonly (BufferRef | undefined)[];

const COUNTERS = new WeakMap<Operation, readonly MlirValue[]>();

/** A body that the text spells out is stepped through. Any other op is one step. */
const isSpeltOut = (op: Operation): boolean => op.region().end !== undefined;

/** The values that stand for the counters of an op's loops, which the text has no names for. */
export function countersOf(op: Operation, { loops }: Structure): readonly MlirValue[] {
  const owner = op.region().entry;
  const counters =
    COUNTERS.get(op) ??
    loops.map((loop) => ({ name: isSpeltOut(op) ? `#${loop}` : "", type: INDEX, origin: op.nameOrigin, owner }));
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

function loopSizes(op: Operation, { b }: Lowering, structure: Structure, buffers: Buffers): Value[] {
  const sizeOf = ({ operand, axis }: Axis): Value => buffers[operand]!.sizes[axis]!;
  return axesOfLoops(structure).map((axes) => {
    const leader = axes.find((axis) => isConstant(sizeOf(axis))) ?? axes[0]!;
    const size = sizeOf(leader);
    for (const axis of axes.filter((other) => sizeOf(other) !== size)) {
      const text = `the shapes of '${op.name}' disagree: ${axisText(op, axis)} has size {0}, but ${axisText(op, leader)} has size {1}`;
      b.assume(b.compare("eq", sizeOf(axis), size), text, [sizeOf(axis), size]);
    }
    return size;
  });
}

/** Gives what the body yields. */
function lowerBody(op: Operation, cx: Lowering): Value[] {
  const { entry } = op.region();
  if (isSpeltOut(op)) cx.inline(entry);
  else for (const inner of entry.operations.slice(0, -1)) cx.unit.lower(inner, cx);
  return cx.values(entry.terminator.operands);
}

export function lowerStructure(op: Operation, cx: Lowering, structure: Structure): void {
  const { b } = cx;
  const { inputs, loops, maps } = structure;
  const { entry } = op.region();
  const used = usedIn(entry);
  const counters = countersOf(op, structure);
  const buffers = op.operands.map((operand, position) => {
    if (position < inputs.length) return isBuffer(operand.type) ? cx.buffer(operand) : undefined;
    const isOverwritten = !used.has(entry.args[position]!) && coversAll(maps[position]!);
    return destination(cx, op, operand, isOverwritten ? "overwrites" : "updates");
  });

  const placeIn = (position: number): [BufferRef, Value[]] => {
    const [buffer, map] = [buffers[position]!, maps[position]!];
    const subscripts = applyMap(cx, map, counters);
    // A bare counter is in bounds once the shapes agree.
    if (map.results.some(({ kind }) => kind !== "dim")) buffer.checkBounds(b, op.operand(position).name, subscripts);
    return [buffer, subscripts];
  };
  const atPoint = (point: readonly Value[]): void => {
    if (isSpeltOut(op)) cx.step(entry.origin ?? op.nameOrigin);
    cx.defineAll(counters, point);
    entry.args.forEach((arg, position) => {
      if (!used.has(arg)) return;
      cx.define(arg, buffers[position] ? loadElement(b, ...placeIn(position)) : cx.value(op.operand(position)));
    });
    lowerBody(op, cx).forEach((value, output) => storeElement(b, ...placeIn(inputs.length + output), value));
  };
  forEachPoint(b, loopSizes(op, cx, structure, buffers), atPoint, loops);

  if (isSpeltOut(op) && op.results.length > 0) cx.step(op.head);
  op.results.forEach((result, output) => cx.define(result, buffers[inputs.length + output]!));
}
