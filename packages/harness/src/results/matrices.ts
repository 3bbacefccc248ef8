// The rows and columns that the matrix intrinsics give to flat vectors.
import { OPS, uniformInt, type Instruction, type IrFunction, type Value } from "@phiddle/ir";

type MatrixShape = readonly [rows: number, columns: number];

function statedShapes(call: Instruction): [Value, MatrixShape][] {
  const name = call.callee?.name ?? "";
  const size = (operand: number): number => Number(uniformInt(call.operand(operand)) ?? 0);
  if (name.startsWith("llvm.matrix.multiply") && call.operands.length === 6) {
    const [rows, inner, columns] = [size(3), size(4), size(5)];
    return [
      [call.operand(1), [rows, inner]],
      [call.operand(2), [inner, columns]],
      [call, [rows, columns]],
    ];
  }
  if (name.startsWith("llvm.matrix.transpose") && call.operands.length === 4) {
    return [
      [call.operand(1), [size(2), size(3)]],
      [call, [size(3), size(2)]],
    ];
  }
  return [];
}

const isElementwise = (value: Value): value is Instruction =>
  value.kind === "instruction" && ["integer", "float"].includes(OPS[value.op].family);

/** A shape spreads from an intrinsic through elementwise operations, in both directions. */
export function matrixShapes(fn: IrFunction): Map<Value, MatrixShape> {
  const shapes = new Map(fn.instructions().flatMap(statedShapes));
  for (const [value, shape] of shapes) {
    const users = "users" in value ? value.users.filter(isElementwise) : [];
    for (const neighbour of [...users, ...(isElementwise(value) ? value.operands : [])]) {
      if (!shapes.has(neighbour)) shapes.set(neighbour, shape);
    }
  }
  return shapes;
}

export function resultMatrixShape(fn: IrFunction): MatrixShape | undefined {
  const returned = fn.blocks.find((block) => block.terminator.op === "ret")?.terminator.operands[0];
  return returned && matrixShapes(fn).get(returned);
}
