// Ops that make and free the storage of a tensor.
import { dynamicCount } from "../../lists.ts";
import { withDynamic } from "../../lowering/storage.ts";
import { destination, freshStorage } from "../../lowering/tensors.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Use } from "../../syntax/scope.ts";
import { INDEX } from "../../tree/types.ts";
import { checkCounts, checkedGroups, checkIndices, checkResultCount, checkTypes, typeOfKind } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseTensorType } from "../tensor/building.ts";

/** `= %value` or `(%value)` after a keyword, or nothing. */
function parseOptional(p: Parser, keyword: string, open: string, ...close: string[]): Use[] {
  if (!p.accept(keyword)) return [];
  p.expect(open);
  const use = p.use();
  p.expect(...close);
  return [use];
}

export const allocTensor: OpDefinition = {
  parse(p, op) {
    const sizes = p.list("()", () => p.use());
    const [copied, hint] = [parseOptional(p, "copy", "(", ")"), parseOptional(p, "size_hint", "=")];
    const type = parseTensorType(p, op);
    p.addOperands(op, sizes, INDEX);
    p.addOperands(op, copied, type);
    p.addOperands(op, hint, INDEX);
    p.setOperandGroups(op, [sizes.length, copied.length, hint.length]);
    return [type];
  },
  verify(op) {
    checkResultCount(op, 1);
    const type = typeOfKind(op, op.result(), "tensor");
    const [sizes = [], copied = []] = checkedGroups(op, 3);
    const expected = copied.length > 0 ? 0 : dynamicCount(type.shape);
    if (sizes.length !== expected) op.fail(`expected ${expected} dynamic sizes`);
    checkIndices(op, sizes);
    if (copied.length > 0) checkTypes(op, copied, [type], "copied", "the result's");
  },
  lower(op, cx) {
    const type = typeOfKind(op, op.result(), "tensor");
    const [sizes = [], [copied] = []] = op.operandGroups();
    if (copied) cx.define(op.result(), destination(cx, op, copied));
    else cx.define(op.result(), freshStorage(cx, type, withDynamic(type.shape, cx.values(sizes))));
  },
};

/** Every tensor is freed after its last use anyway. */
export const deallocTensor: OpDefinition = {
  parse(p, op) {
    const tensor = p.use();
    p.addOperands(op, [tensor], parseTensorType(p, op));
    return [];
  },
  verify(op) {
    checkCounts(op, 1, 0);
    typeOfKind(op, op.operand(0), "tensor");
  },
  lower() {},
};
