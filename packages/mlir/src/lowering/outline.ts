// Outlining: moves an op's loops over whole buffers, and its regions, into a hidden function, so that the op stays one
// step.
import { VOID } from "@phiddle/ir";
import { splitInto } from "../lists.ts";
import type { MlirValue, Operation } from "../tree/operation.ts";
import type { Lowering } from "./context.ts";
import { BufferRef } from "./memory/buffer.ts";

/** The values from outside an op that its regions use. */
function capturedBy(op: Operation): MlirValue[] {
  const [used, defined] = [new Set<MlirValue>(), new Set<MlirValue>()];
  const visit = (outer: Operation): void => {
    for (const { args, operations } of outer.blocks) {
      for (const arg of args) defined.add(arg);
      for (const inner of operations) {
        for (const operand of inner.operands) used.add(operand);
        for (const result of inner.results) defined.add(result);
        visit(inner);
      }
    }
  };
  visit(op);
  return [...used].filter((value) => !defined.has(value));
}

/** `cx.outline`, where `build` gets its own copies of the buffers, and may lower the op's regions and use `others`. */
export function outlineOp(
  cx: Lowering,
  op: Operation,
  buffers: readonly BufferRef[],
  build: (inner: Lowering, buffers: BufferRef[]) => void,
  others: readonly MlirValue[] = [],
): void {
  const captured = [...new Set([...capturedBy(op), ...others])];
  const groups = [...buffers.map(({ parts }) => parts), ...captured.map((value) => cx.parts(value))];
  const lengths = groups.map(({ length }) => length);
  cx.outline(op.name, groups.flat(), VOID, (inner, args) => {
    const own = splitInto(args, lengths);
    inner.defineAll(captured, own.slice(buffers.length));
    const ownBuffers = buffers.map(({ type }, position) => BufferRef.fromParts(type, own[position]!));
    build(inner, ownBuffers);
  });
}
