// `bufferization.dealloc`, which frees the memrefs that are owned and not retained, and passes ownership on.
import { boolConstant, PTR, VOID, zeroOf, type Value } from "@phiddle/ir";
import { callExternal } from "../../lowering/library.ts";
import { baseOf } from "../../lowering/unranked.ts";
import type { MlirValue } from "../../tree/operation.ts";
import { BOOL, type MlirType } from "../../tree/types.ts";
import { checkedGroups, checkTypes } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";

const flagsFor = (memrefs: readonly MlirValue[]): MlirType[] => memrefs.map(() => BOOL);

export const dealloc: OpDefinition = {
  parse(p, op) {
    let [owned, retained] = [0, 0];
    if (p.accept("(")) {
      owned = p.typedOperands(op);
      p.expect(")", "if");
      p.addOperands(
        op,
        p.list("()", () => p.use()),
        BOOL,
      );
    }
    const conditions = op.operands.length - owned;
    if (p.accept("retain")) {
      p.expect("(");
      retained = p.typedOperands(op);
      p.expect(")");
    }
    p.setOperandGroups(op, [owned, conditions, retained]);
    p.attributes(op);
    return Array.from({ length: retained }, () => BOOL);
  },
  verify(op) {
    const [memrefs = [], conditions = [], retained = []] = checkedGroups(op, 3);
    for (const { type } of [...memrefs, ...retained]) {
      if ((type.kind === "unranked" ? type.of : type.kind) !== "memref")
        op.fail(`takes memrefs, but got '${type.text}'`);
    }
    checkTypes(op, conditions, flagsFor(memrefs), "condition", "one for each memref");
    checkTypes(op, op.results, flagsFor(retained), "result", "one for each retained memref");
  },
  lower(op, cx) {
    const { b } = cx;
    const [memrefs = [], conditions = [], retained = []] = op.operandGroups();
    const [bases, kept] = [memrefs, retained].map((group) => group.map((memref) => baseOf(cx, memref))) as [
      Value[],
      Value[],
    ];
    const flags = cx.values(conditions);
    const any = (tests: readonly Value[]): Value =>
      tests.reduce((either, test) => b.binary("or", either, test), boolConstant(false));
    const isOwnedAmong = (count: number, base: Value): Value =>
      any(bases.slice(0, count).map((other, index) => b.binary("and", flags[index]!, b.compare("eq", other, base))));

    const ownerships = kept.map((base) => isOwnedAmong(bases.length, base));
    bases.forEach((base, index) => {
      // One allocation may be listed twice, and is freed once.
      const stays = any([isOwnedAmong(index, base), ...kept.map((other) => b.compare("eq", other, base))]);
      const freed = b.select(stays, zeroOf(PTR), b.select(flags[index]!, base, zeroOf(PTR)));
      callExternal(b, "free", VOID, [freed]);
    });
    cx.defineAll(op.results, ownerships);
  },
};
