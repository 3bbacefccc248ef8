// `linalg.softmax`. As in MLIR's decomposition of it, the greatest element of each row is subtracted first.
import { type Builder, numberOf, type Value } from "@phiddle/ir";
import { areCompatible } from "../../lists.ts";
import { callLlvmIntrinsic } from "../../lowering/calls.ts";
import { forEachPoint, repeat } from "../../lowering/control.ts";
import type { BufferRef } from "../../lowering/memory/buffer.ts";
import { destination } from "../../lowering/memory/bufferize.ts";
import { checkSizes, loadElement, storeElement } from "../../lowering/memory/storage.ts";
import { outlineOp } from "../../lowering/outline.ts";
import { intAttribute } from "../../tree/attributes.ts";
import { isSameType } from "../../tree/types.ts";
import { checkOperandCount } from "../common/checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { checkDestinations, elementOf, rankOf, shapeOf } from "./structured.ts";
import { parseInsAndOuts } from "./syntax.ts";

/** `outer` has a subscript for each dimension but `axis`. */
function normaliseRow(b: Builder, input: BufferRef, output: BufferRef, axis: number, outer: readonly Value[]): void {
  const type = input.elementType;
  const along = (start: number, next: (at: readonly Value[], soFar: Value) => Value): Value => {
    const body = (position: Value, [soFar]: readonly Value[]): Value[] => [
      next(outer.toSpliced(axis, 0, position), soFar!),
    ];
    return repeat(b, input.sizes[axis]!, [numberOf(type, start)], body)[0]!;
  };
  const greatest = along(-Infinity, (at, soFar) => b.binary("maxnum", soFar, loadElement(b, input, at)));
  const sum = along(0, (at, soFar) => {
    const power = callLlvmIntrinsic(b, "exp", type, [b.binary("fsub", loadElement(b, input, at), greatest)], [type]);
    storeElement(b, output, at, power);
    return b.binary("fadd", soFar, power);
  });
  along(0, (at, unchanged) => {
    storeElement(b, output, at, b.binary("fdiv", loadElement(b, output, at), sum));
    return unchanged;
  });
}

export const softmax: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    p.expect("dimension", "(");
    op.attributes.set("dimension", intAttribute(p.integer()));
    p.expect(")");
    parseInsAndOuts(p, op);
    return p.arrowTypes();
  },
  verify(op) {
    checkOperandCount(op, 2);
    const [input, output] = [op.operand(0), op.operand(1)];
    checkDestinations(op, [output], op.operands);
    if (!areCompatible(shapeOf(input), shapeOf(output))) op.fail("incompatible output shape");
    const axis = op.integer("dimension");
    if (axis < 0 || axis >= rankOf(input)) op.fail(`has no dimension ${axis} in '${input.type.text}'`);
    if (elementOf(input).kind !== "float" || !isSameType(elementOf(input), elementOf(output))) {
      op.unsupported(`from '${input.type.text}' to '${output.type.text}'`);
    }
  },
  lower(op, cx) {
    const axis = op.integer("dimension");
    const buffers = [cx.buffer(op.operand(0)), destination(cx, op, op.operand(1), "overwrites")];
    outlineOp(cx, op, buffers, ({ b }, [input, output]) => {
      checkSizes(b, output!.sizes, input!.sizes);
      forEachPoint(b, input!.sizes.toSpliced(axis, 1), (outer) => normaliseRow(b, input!, output!, axis, outer));
    });
    cx.defineAll(op.results, buffers.slice(1));
  },
};
