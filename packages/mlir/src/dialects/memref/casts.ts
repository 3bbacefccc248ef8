// Ops that give the same memref again, under another type or with a promise.
import { areCompatible } from "../../lists.ts";
import { viewAs } from "../../lowering/storage.ts";
import { layoutOf } from "../../lowering/types.ts";
import { eraseRank, restoreRank } from "../../lowering/unranked.ts";
import { intAttribute } from "../../tree/attributes.ts";
import { isBuffer, type BufferType } from "../../tree/types.ts";
import { checkCounts, checkTypes } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseConversion } from "../syntax.ts";
import { checkSameElement, sourceType } from "./signatures.ts";

function areCastCompatible(from: BufferType, to: BufferType): boolean {
  const numbers = (type: BufferType): BufferType["shape"] => {
    const { offset, strides } = layoutOf(type);
    return [offset, ...type.shape, ...strides.map((stride, axis) => (type.shape[axis] === 1 ? "?" : stride))];
  };
  return areCompatible(numbers(from), numbers(to));
}

/** Memory spaces do not bear on a run, so this is `memory_space_cast` too. */
export const cast: OpDefinition = {
  parse: parseConversion,
  verify(op) {
    checkCounts(op, 1, 1);
    checkSameElement(op);
    const [from, to] = [op.operand(0).type, op.result().type];
    if (isBuffer(from) && isBuffer(to) && !areCastCompatible(from, to)) {
      op.fail(`operand type '${from.text}' and result type '${to.text}' are cast incompatible`);
    }
  },
  lower(op, cx) {
    const [source, result] = [op.operand(0), op.result()];
    if (isBuffer(source.type)) {
      const buffer = cx.buffer(source);
      cx.define(result, isBuffer(result.type) ? viewAs(cx.b, result.type, buffer) : eraseRank(cx.b, buffer));
    } else {
      const parts = cx.parts(source);
      cx.define(result, isBuffer(result.type) ? restoreRank(cx.b, result.type, parts) : parts);
    }
  },
};

/** Only a promise. Older releases gave it no result. */
export const assumeAlignment: OpDefinition = {
  parse(p, op) {
    const source = p.use();
    p.expect(",");
    op.attributes.set("alignment", intAttribute(p.integer()));
    p.attributes(op);
    p.addOperands(op, [source], p.colonType());
    return [op.operand(0).type];
  },
  verify(op) {
    if (!Number.isInteger(Math.log2(op.integer("alignment")))) op.fail("alignment must be power of 2");
    if (op.results.length > 0) checkTypes(op, op.results, [sourceType(op)], "result", "the operand's");
  },
  lower: (op, cx) => cx.defineAll(op.results, [cx.parts(op.operand(0))]),
};
