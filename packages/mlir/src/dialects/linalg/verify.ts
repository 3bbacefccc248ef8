// The checks of a structured op: its operands against its maps, and its body against its operands.
import type { Size } from "@phiddle/ir";
import type { AffineExpr } from "../../tree/affine.ts";
import { typesOf, type MlirValue, type Operation } from "../../tree/operation.ts";
import { isBuffer, isStatic } from "../../tree/types.ts";
import { checkTypes, placeOf, singleBlock } from "../checks.ts";
import { axesOfLoops, axisText, elementOf, rankOf, shapeOf, type Axis, type Structure } from "./structure.ts";

/** `buffers` are ranked, all buffers are of one kind, and each tensor among the outputs has a result. */
export function checkDestinations(op: Operation, outputs: readonly MlirValue[], buffers = outputs): void {
  const wrong = op.operands.find(({ type }) => type.kind === "unranked") ?? buffers.find(({ type }) => !isBuffer(type));
  if (wrong) op.fail(`${placeOf(op, wrong)} must be a ranked tensor or memref, but got '${wrong.type.text}'`);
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
  const sizeOf = ({ operand, axis }: Axis): Size => shapeOf(op.operand(operand))[axis]!;
  const firstAxes = axesOfLoops(structure).map(
    ([first], loop) =>
      first ?? op.fail(`cannot tell the size of loop ${structure.loops[loop]}: no subscript is just it`),
  );
  const sizes: readonly Size[] = firstAxes.map(sizeOf);
  if (!isStatic(sizes) || sizes.includes(0)) return;
  const corners = [sizes.map(() => 0), sizes.map((size) => size - 1)];
  const checkAxis = (expr: AffineExpr, axis: Axis): void => {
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

export function verifyStructure(op: Operation, structure: Structure): void {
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
