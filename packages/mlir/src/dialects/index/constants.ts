// Constant indices and booleans, and the width of an index.
import { I64 } from "@phiddle/ir";
import { index } from "../../lowering/buffer.ts";
import { BOOL, INDEX, isSameType, type MlirType } from "../../tree/types.ts";
import { checkCounts, checkTypes } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";

export function constantOf(type: MlirType): OpDefinition {
  return {
    parse(p, op) {
      p.attributes(op);
      op.attributes.set("value", p.number(type));
      return [type];
    },
    verify(op) {
      checkCounts(op, 0, 1);
      checkTypes(op, op.results, [type], "result", "the op's");
      if (isSameType(op.attribute("value", "int").type, type)) return;
      op.fail(`attribute 'value' failed to satisfy constraint: ${type === BOOL ? "bool" : "index"} attribute`);
    },
    lower: (op, cx) => cx.define(op.result(), op.attribute("value", "int").constant),
  };
}

export const sizeof: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    return [INDEX];
  },
  verify(op) {
    checkCounts(op, 0, 1);
    checkTypes(op, op.results, [INDEX], "result", "the op's");
  },
  lower: (op, cx) => cx.define(op.result(), index(I64.bits)),
};
