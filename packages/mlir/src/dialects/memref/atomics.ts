// Atomic updates. A run has one thread, so each is a load and a store, and gives what was loaded.
import { Flag } from "@phiddle/ir";
import { loadElement, storeElement } from "../../lowering/storage.ts";
import { intAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { INDEX, scalarOf } from "../../tree/types.ts";
import { ATOMIC_KINDS, atomicKindNumber } from "../arith/atomic-kinds.ts";
import { combine } from "../arith/combine.ts";
import { checkTypes, singleBlock } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { parseSubscripted } from "../syntax.ts";
import { checkAccess, checkedPlace, parseAccessType } from "./access.ts";

const kindOf = (op: Operation): (typeof ATOMIC_KINDS)[number] =>
  ATOMIC_KINDS[op.integer("kind")] ?? op.fail("has an unknown kind");

export const atomicRmw: OpDefinition = {
  parse(p, op) {
    const name = p.isAt('"') ? p.string() : p.word("a kind");
    op.attributes.set("kind", intAttribute(atomicKindNumber(name)));
    const value = p.use();
    p.expect(",");
    const { buffer, subscripts } = parseSubscripted(p);
    p.attributes(op);
    p.expect(":");
    const { inputs, results } = p.functionType();
    p.addOperands(op, [value, buffer], inputs);
    p.addOperands(op, subscripts, INDEX);
    return results;
  },
  verify(op) {
    checkAccess(op, 1, op.operand(0), op.result());
    const [name] = kindOf(op);
    const needsFloat = name.endsWith("f");
    if (name !== "assign" && needsFloat !== (scalarOf(op.result().type).kind === "float")) {
      op.fail(`with kind '${name}' expects ${needsFloat ? "a floating-point" : "an integer"} type`);
    }
  },
  lower(op, cx) {
    const place = checkedPlace(op, cx, 1);
    const [, kind] = kindOf(op);
    const value = cx.value(op.operand(0));
    const old = loadElement(cx.b, ...place, Flag.atomic);
    storeElement(cx.b, ...place, kind ? combine(cx.b, kind, old, value) : value, Flag.atomic);
    cx.define(op.result(), old);
  },
};

export const genericAtomicRmw: OpDefinition = {
  parse(p, op) {
    const element = parseAccessType(p, op, parseSubscripted(p));
    p.region(op);
    p.attributes(op);
    return [element];
  },
  verify(op) {
    checkAccess(op, 0, op.result());
    const types = [op.result().type];
    const { terminator } = singleBlock(op, 0, types, "memref.atomic_yield");
    checkTypes(terminator, terminator.operands, types, "operand", "the parent's result type");
  },
  lower(op, cx) {
    const place = checkedPlace(op, cx, 0);
    const { entry } = op.region();
    const old = loadElement(cx.b, ...place, Flag.atomic);
    cx.define(entry.args[0]!, old);
    const [updated] = cx.inline(entry).flat();
    storeElement(cx.b, ...place, updated!, Flag.atomic);
    cx.define(op.result(), old);
  },
};
