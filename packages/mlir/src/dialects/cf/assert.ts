// `cf.assert`, which traps with its message.
import { VOID } from "@phiddle/ir";
import { BOOL } from "../../tree/types.ts";
import { checkCounts, checkTypes } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";

export const assert: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, [p.use()], BOOL);
    p.expect(",");
    op.attributes.set("msg", { kind: "string", value: p.string() });
    p.attributes(op);
    return [];
  },
  verify(op) {
    checkCounts(op, 1, 0);
    checkTypes(op, op.operands, [BOOL], "condition", "a boolean");
    op.attribute("msg", "string");
  },
  lower(op, cx) {
    cx.outline("assert", cx.values(op.operands), VOID, ({ b, fn }, [condition]) => {
      const [holds, fails] = [fn.addBlock("holds"), fn.addBlock("fails")];
      b.branch(condition!, holds, fails);
      b.moveTo(fails).stop("trap", `assertion failed: ${op.attribute("msg", "string").value}`);
      b.moveTo(holds);
    });
  },
};
