// Structured ops. Each comes down to inputs, outputs, an indexing map from the loops to each operand's subscripts, and
// a body. All are verified alike, and lowered to one loop nest that loads the body's arguments and stores what it
// yields.
//
//   linalg.matvec ins(%A, %x) outs(%y)   =>   for m { for k { %y[m] = %y[m] + %A[m, k] * %x[k] } }
//
// A loop takes its size from the operand dimensions that it indexes directly, and a run-time check makes sure that they
// agree. Loops run in the order of the maps' dimensions, whatever their iterator types. Nothing is tiled or fused here.
import { isConstant, type Size, type Value } from "@phiddle/ir";
import { range } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { allOf } from "../../lowering/control.ts";
import { type BufferRef, index, multiplyIndices } from "../../lowering/memory/buffer.ts";
import { destination } from "../../lowering/memory/bufferize.ts";
import { loadElement, storeElement } from "../../lowering/memory/storage.ts";
import { outlineOp } from "../../lowering/outline.ts";
import type { ValueParts } from "../../lowering/types.ts";
import { affineDim, type AffineExpr, type AffineMap } from "../../tree/affine.ts";
import { type MlirBlock, type MlirValue, type Operation, typesOf } from "../../tree/operation.ts";
import { INDEX, isBuffer, isStatic, type MlirType } from "../../tree/types.ts";
import { applyMap, evaluateMap } from "../affine/maps.ts";
import { checkedGroups, checkTypes, describePosition, singleBlock } from "../common/checks.ts";
import { lowerNest } from "../common/control-flow.ts";
import type { OpDefinition } from "../dialect.ts";

// The structure

export interface InsAndOuts {
  readonly inputs: readonly MlirValue[];
  readonly outputs: readonly MlirValue[];
}

export interface Structure extends InsAndOuts {
  /** The names of the loops, from the outermost. */
  readonly loops: readonly string[];
  /** One for each operand. */
  readonly maps: readonly AffineMap[];
}

/** A dimension of an operand. */
interface OperandAxis {
  readonly operand: number;
  readonly axis: number;
}

export const shapeOf = ({ type }: MlirValue): readonly Size[] => (isBuffer(type) ? type.shape : []);
export const rankOf = (value: MlirValue): number => shapeOf(value).length;
export const elementOf = ({ type }: MlirValue): MlirType => (isBuffer(type) ? type.element : type);

export const numberedLoops = (count: number): string[] => range(count).map((position) => `d${position}`);

/** The map that picks these of its dimensions. */
export function projection(dims: number, positions: readonly number[]): AffineMap {
  return { dims, symbols: 0, results: positions.map(affineDim) };
}

/** For an op with `operandSegmentSizes`. */
export function groupedOperands(op: Operation): InsAndOuts {
  const [inputs = [], outputs = []] = checkedGroups(op, 2);
  return { inputs, outputs };
}

export function indexingMaps(op: Operation): AffineMap[] {
  return op
    .attribute("indexing_maps", "array")
    .items.map((item) => (item.kind === "map" ? item.map : op.fail("attribute 'indexing_maps' must hold affine maps")));
}

/**
 * For each loop, the operand axes whose subscript is just its induction variable. They give its size, so they must
 * agree.
 */
function axesOfLoops({ loops, maps }: Structure): OperandAxis[][] {
  const axes = loops.map((): OperandAxis[] => []);
  maps.forEach(({ results }, operand) => {
    results.forEach((expr, axis) => {
      if (expr.kind === "dim") axes[expr.position]!.push({ operand, axis });
    });
  });
  return axes;
}

const axisText = (op: Operation, { operand, axis }: OperandAxis): string =>
  `dimension ${axis} of '${op.operand(operand).name}'`;

export interface StructuredOp extends OpDefinition {
  /** The op's operands, loops and maps. It also verifies what is particular to this op. */
  structureOf(op: Operation): Structure;
}

export function structured(parse: OpDefinition["parse"], structureOf: StructuredOp["structureOf"]): StructuredOp {
  return {
    parse,
    structureOf,
    verify: (op) => verifyStructure(op, structureOf(op)),
    lower: (op, cx) => lowerStructure(op, cx, structureOf(op)),
  };
}

// Verifying

/** `buffers` are ranked, all buffers are of one kind, and each tensor among the outputs has a result. */
export function checkDestinations(op: Operation, outputs: readonly MlirValue[], buffers = outputs): void {
  const wrong = op.operands.find(({ type }) => type.kind === "unranked") ?? buffers.find(({ type }) => !isBuffer(type));
  if (wrong) op.fail(`${describePosition(op, wrong)} must be a ranked tensor or memref, but got '${wrong.type.text}'`);
  const kinds = new Set(typesOf(op.operands).map(({ kind }) => kind));
  if (kinds.has("tensor") && kinds.has("memref")) op.fail("expected to have pure tensor or buffer semantics");
  checkTypes(op, op.results, kinds.has("tensor") ? typesOf(outputs) : [], "result", "the tensors among its outputs");
}

function checkMaps(op: Operation, { loops, maps }: Structure): void {
  const { operands } = op;
  if (maps.length !== operands.length) {
    op.fail(`expected an indexing map for each of its ${operands.length} operands, but found ${maps.length}`);
  }
  maps.forEach(({ dims, symbols, results }, position) => {
    const which = `indexing_map #${position}`;
    const rank = rankOf(operands[position]!);
    if (symbols > 0) op.fail(`unexpected symbols in ${which}`);
    if (dims !== loops.length) op.fail(`expected ${which} to have ${loops.length} dim(s) to match the number of loops`);
    if (results.length !== rank) {
      op.fail(`expected operand rank (${rank}) to match the result rank of ${which} (${results.length})`);
    }
  });
}

/** Not a number where a divisor is zero. */
function evaluate(expr: AffineExpr, point: readonly number[]): number {
  if (expr.kind === "constant") return Number(expr.value);
  if (!("left" in expr)) return point[expr.position]!;
  const [left, right] = [evaluate(expr.left, point), evaluate(expr.right, point)];
  if (expr.kind === "+") return left + right;
  if (expr.kind === "*") return left * right;
  const quotient = right > 0 ? left / right : NaN;
  if (expr.kind === "mod") return left - right * Math.floor(quotient);
  return expr.kind === "floordiv" ? Math.floor(quotient) : Math.ceil(quotient);
}

/** As in MLIR, only static loops are checked, and only at their first and last points. A run checks the rest. */
function checkShapes(op: Operation, structure: Structure): void {
  const sizeOf = ({ operand, axis }: OperandAxis): Size => shapeOf(op.operand(operand))[axis]!;
  const firstAxes = axesOfLoops(structure).map(
    ([first], loop) =>
      first ?? op.fail(`cannot tell the size of loop ${structure.loops[loop]}: no subscript is just it`),
  );
  const sizes: readonly Size[] = firstAxes.map(sizeOf);
  if (!isStatic(sizes) || sizes.includes(0)) return;
  const corners = [sizes.map(() => 0), sizes.map((size) => size - 1)];
  const checkAxis = (expr: AffineExpr, axis: OperandAxis): void => {
    const size = sizeOf(axis);
    if (size === "?") return;
    if (expr.kind === "dim" && size !== sizes[expr.position]) {
      const other = axisText(op, firstAxes[expr.position]!);
      op.fail(
        `${axisText(op, axis)} has size ${size}, but must match ${other}, which has size ${sizes[expr.position]}`,
      );
    }
    const outside = corners.map((corner) => evaluate(expr, corner)).find((at) => at < 0 || at >= size);
    if (outside !== undefined) op.fail(`reaches subscript ${outside} in ${axisText(op, axis)}, whose size is ${size}`);
  };
  structure.maps.forEach(({ results }, operand) => results.forEach((expr, axis) => checkAxis(expr, { operand, axis })));
}

/** The body takes an element of each operand. That of an older `linalg.map` takes none of its output. */
function checkBody(op: Operation, { inputs, outputs }: Structure): void {
  const isOlderMap = op.name === "linalg.map" && op.region().blocks[0]?.args.length === inputs.length;
  const { terminator } = singleBlock(op, 0, (isOlderMap ? inputs : op.operands).map(elementOf), "linalg.yield");
  checkTypes(terminator, terminator.operands, outputs.map(elementOf), "operand", "the elements of the outputs");
}

function verifyStructure(op: Operation, structure: Structure): void {
  checkDestinations(op, structure.outputs);
  checkMaps(op, structure);
  checkShapes(op, structure);
  checkBody(op, structure);
}

/** Gives an attribute that lists distinct axes of a shape. */
export function checkAxes(op: Operation, attribute: string, rank: number): number[] {
  const axes = op.integers(attribute);
  if (new Set(axes).size === axes.length && axes.every((axis) => axis >= 0 && axis < rank)) return axes;
  return op.fail(`'${attribute}' must list distinct dimensions below ${rank}, but is [${axes.join(", ")}]`);
}

export function checkPermutation(op: Operation, attribute: string, rank: number): number[] {
  const axes = checkAxes(op, attribute, rank);
  return axes.length === rank ? axes : op.fail(`'${attribute}' must list all ${rank} dimensions`);
}

// Lowering

/** Absent for a scalar. */
type Buffers = readonly (BufferRef | undefined)[];

/**
 * The ops that fusion has given their output's fill, as their last input. Their outermost loops go over the output, and
 * each element is set just before it is first updated.
 */
export const FILLING_OPS = new WeakSet<Operation>();

const COUNTERS = new WeakMap<Operation, readonly MlirValue[]>();

/** The values that stand for the counters of an op's loops, named as in its maps: with no `%`. */
export function countersOf(op: Operation, { loops }: Structure): readonly MlirValue[] {
  const owner = op.region().entry;
  const counters =
    COUNTERS.get(op) ?? loops.map((name) => ({ name, type: INDEX, origin: owner.head ?? op.nameOrigin, owner }));
  COUNTERS.set(op, counters);
  return counters;
}

export function usedIn(block: MlirBlock, used = new Set<MlirValue>()): Set<MlirValue> {
  for (const op of block.operations) {
    for (const operand of op.operands) used.add(operand);
    for (const inner of op.blocks) usedIn(inner, used);
  }
  return used;
}

/** Whether the loops write every element, whatever their sizes. */
export function coversAll({ dims, results }: AffineMap): boolean {
  const positions = new Set(results.map((expr) => (expr.kind === "dim" ? expr.position : -1)));
  return results.length === dims && positions.size === dims && !positions.has(-1);
}

/** Whether some subscript is more than a bare counter, which is in bounds once the shapes agree. */
export const isComputed = ({ results }: AffineMap): boolean => results.some(({ kind }) => kind !== "dim");

const disagreement = ({ name }: Operation): string => `the shapes of '${name}' disagree`;

function loopSizes(op: Operation, { b }: Lowering, structure: Structure, buffers: Buffers): Value[] {
  const sizeOf = ({ operand, axis }: OperandAxis): Value => buffers[operand]!.sizes[axis]!;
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

/**
 * Checks at run time, before the loops, that their last point is inside each operand, as a window may overrun its
 * input.
 */
function checkLastPoint(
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
    const isOverwritten =
      FILLING_OPS.has(op) || (!used.has(op.region().entry.args[position]!) && coversAll(maps[position]!));
    return destination(cx, op, operand, isOverwritten ? "overwrites" : "updates");
  });
}

/**
 * Whether a loop can run on through the one outside it, as one longer loop: each operand is a tensor, and so row-major,
 * that has their counters side by side or has neither.
 */
function runsOn(op: Operation, { maps }: Structure, loop: number): boolean {
  if (loop === 0 || op.results.length === 0 || maps.some(isComputed)) return false;
  if (op.region().entry.operations.some(({ name }) => name === "linalg.index")) return false;
  return maps.every(({ results }) => {
    const positions = results.map((expr) => (expr.kind === "dim" ? expr.position : -1));
    return [...positions, -1].every((position, axis) => (position === loop) === (positions[axis - 1] === loop - 1));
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
  const atPoint = (): ValueParts[] => {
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
  checkLastPoint(op, cx, structure, buffers, sizes);
  const loops: { counter: MlirValue; upper: Value }[] = [];
  sizes.forEach((size, loop) => {
    const outer = cx.fn.isHidden && runsOn(op, structure, loop) ? loops.pop() : undefined;
    if (outer) cx.define(outer.counter, index(0));
    loops.push({ counter: counters[loop]!, upper: outer ? multiplyIndices(b, outer.upper, size) : size });
  });
  const nest = (some: typeof loops, body: () => ValueParts[]): ValueParts[] => {
    const ranges = some.map(({ upper }) => ({ lower: index(0), upper, step: index(1) }));
    lowerNest(
      op,
      cx,
      ranges,
      [],
      body,
      some.map(({ counter }) => counter),
    );
    return [];
  };
  if (!FILLING_OPS.has(op)) return void nest(loops, atPoint);
  const rank = rankOf(op.result());
  nest(loops.slice(0, rank), () => {
    const subscripts = counters.slice(0, rank).map((counter) => cx.value(counter));
    storeElement(b, buffers.at(-1)!, subscripts, cx.value(structure.inputs.at(-1)!));
    return nest(loops.slice(rank), atPoint);
  });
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
function lowerStructure(op: Operation, cx: Lowering, structure: Structure): void {
  const used = usedIn(op.region().entry);
  const buffers = buffersOf(op, cx, structure, used);
  const outputs = buffers.slice(structure.inputs.length).filter((buffer) => buffer !== undefined);
  if (op.region().end) {
    // Copies of the results are defined first, so that the debugger can show them while they are written.
    const partialResults = op.results.map((result) => ({ ...result }));
    cx.defineAll(partialResults, outputs);
    lowerLoops(op, cx, structure, buffers, used);
    if (op.results.length > 0) cx.step(op.head);
  } else {
    outlineLoops(op, cx, structure, buffers, used);
  }
  cx.defineAll(op.results, outputs);
}
