// Guesses what the IR's types leave out of a result: the dtype of a heap block, and the matrix shape of a flat vector.
import {
  type Instruction,
  type IrFunction,
  laneType,
  loopsOf,
  type Module,
  OPS,
  uniformInt,
  type Value,
} from "@phiddle/ir";
import { dtypeOf, dtypeSize, type NumberDtype } from "@phiddle/protocol/buffers";

/** How many stores outside a loop one inside it counts for. */
const WEIGHT_IN_LOOP = 16;

function isOnStack(address: Value): boolean {
  while (address.kind === "instruction" && address.op === "getelementptr") address = address.operand(0);
  return address.kind === "instruction" && address.op === "alloca";
}

const guesses = new WeakMap<Module, NumberDtype>();

/** The type that is stored most, off the stack. */
export function mostStored(module: Module): NumberDtype {
  if (guesses.has(module)) return guesses.get(module)!;
  const weights = new Map<NumberDtype, number>();
  for (const store of module.instructions()) {
    if (store.op !== "store" || isOnStack(store.operand(1))) continue;
    const dtype = dtypeOf(laneType(store.operand(0).type));
    if (!dtype || dtype === "ptr") continue;
    const weight = loopsOf(store.block.fn).around(store.block) ? WEIGHT_IN_LOOP : 1;
    weights.set(dtype, (weights.get(dtype) ?? 0) + weight);
  }
  const dtype = [...weights].toSorted(([, a], [, b]) => b - a)[0]?.[0] ?? "i8";
  guesses.set(module, dtype);
  return dtype;
}

/** The likely dtype of a heap block, since `malloc` does not say. `i8` if it would not hold whole elements. */
export function heapDtype(module: Module, size: number): NumberDtype {
  const dtype = mostStored(module);
  return size % dtypeSize(dtype, module.layout) === 0 ? dtype : "i8";
}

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
