// How an elementwise op comes to its operands: numbers and vectors whole, and tensors an element at a time.
import type { Value } from "@phiddle/ir";
import { outlineOp } from "../../lowering/captures.ts";
import type { Lowering } from "../../lowering/context.ts";
import { forEachPoint } from "../../lowering/loops.ts";
import { checkSizes, flattened, loadElement, storeElement } from "../../lowering/storage.ts";
import { freshStorage } from "../../lowering/tensors.ts";
import type { Operation } from "../../tree/operation.ts";
import { typeOfKind } from "../checks.ts";

type Element = (cx: Lowering, args: readonly Value[]) => readonly Value[];

export function lowerElementwise(op: Operation, cx: Lowering, compute: Element): void {
  if (op.result().type.kind !== "tensor") return cx.defineAll(op.results, compute(cx, cx.values(op.operands)));
  const operands = op.operands.map((operand) => cx.buffer(operand));
  const { sizes } = operands[0]!;
  for (const operand of operands) checkSizes(cx.b, operand.sizes, sizes);
  const results = op.results.map((result) => freshStorage(cx, typeOfKind(op, result, "tensor"), sizes));
  const buffers = [...operands, ...results].map((buffer) => flattened(cx.b, buffer));
  outlineOp(cx, op, buffers, (inner, own) => {
    const { b } = inner;
    const [inputs, outputs] = [own.slice(0, operands.length), own.slice(operands.length)];
    forEachPoint(b, own[0]!.sizes, (point) => {
      const args = inputs.map((input) => loadElement(b, input, point));
      compute(inner, args).forEach((value, position) => storeElement(b, outputs[position]!, point, value));
    });
  });
  cx.defineAll(op.results, results);
}
