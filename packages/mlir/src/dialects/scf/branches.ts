// The ops that run one of their regions once.
import { I64, intConstant, signedValue, type IntConstant } from "@phiddle/ir";
import { intAttribute, type Attribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { BOOL, INDEX } from "../../tree/types.ts";
import { checkTypes } from "../checks.ts";
import type { OpDefinition } from "../dialect.ts";
import { Join, lowerArm, lowerIf, openBlock } from "../structured/join.ts";
import { checkIfRegions, checkYielded, checkYields, parseIfRegions } from "../structured/regions.ts";

export const ifOp: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, [p.use()], BOOL);
    return parseIfRegions(p, op, "scf.yield");
  },
  verify(op) {
    checkTypes(op, op.operands, [BOOL], "condition", "what it must be");
    checkIfRegions(op, "scf.yield");
  },
  lower: (op, cx) => lowerIf(op, cx, cx.value(op.operand(0))),
};

function casesOf(op: Operation): IntConstant[] {
  const { items } = op.attribute("cases", "array");
  return items.map((item) =>
    item.kind === "int" ? intConstant(I64, signedValue(item.constant)) : op.fail("cases must be integers"),
  );
}

/** The default is the first region, though it is written last. */
export const indexSwitch: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, [p.use()], INDEX);
    p.attributes(op);
    const results = p.accept("->") ? p.commaList(() => p.type()) : [];
    const items: Attribute[] = [];
    while (p.accept("case")) {
      items.push(intAttribute(p.integer()));
      p.region(op, [], "scf.yield");
    }
    op.attributes.set("cases", { kind: "array", items });
    p.expect("default");
    p.region(op, [], "scf.yield");
    op.regions.unshift(op.regions.pop()!);
    return results;
  },
  verify(op) {
    checkTypes(op, op.operands, [INDEX], "operand", "what it must be");
    const cases = casesOf(op).map(signedValue);
    if (op.regions.length !== cases.length + 1) {
      op.fail(`has ${op.regions.length - 1} case regions but ${cases.length} case values`);
    }
    const seen = new Set<bigint>();
    for (const value of cases) {
      if (seen.has(value)) op.fail(`has duplicate case value: ${value}`);
      seen.add(value);
    }
    for (const region of op.regions.keys()) checkYields(op, region, [], "scf.yield");
  },
  lower(op, cx) {
    const cases = casesOf(op).map((value) => [value, cx.fn.createBlock(`case.${signedValue(value)}`)] as const);
    const otherwise = cx.fn.createBlock("default");
    const after = new Join(cx, "after.switch");
    cx.b.switch(cx.value(op.operand(0)), otherwise, cases);
    cases.forEach(([, block], position) => lowerArm(cx, block, op.region(position + 1), after));
    lowerArm(cx, otherwise, op.region(0), after);
    after.open(op.results);
  },
};

export const executeRegion: OpDefinition = {
  parse(p, op) {
    const results = p.arrowTypes();
    p.accept("no_inline");
    p.region(op);
    p.attributes(op);
    return results;
  },
  verify(op) {
    const { blocks, entry } = op.region();
    if (blocks.length === 0) op.fail("region needs to have at least one block");
    if (entry.args.length > 0) op.fail("region cannot have any arguments");
    for (const { terminator } of blocks) if (terminator.name === "scf.yield") checkYielded(op, terminator);
  },
  lower(op, cx) {
    const inside = cx.fn.createBlock("region");
    const after = new Join(cx, "after.region");
    cx.b.jump(inside);
    openBlock(cx, inside);
    cx.lowerBlocks(op.region(), "scf.yield", (yielded) => cx.b.jump(after.edge(yielded)));
    after.open(op.results);
  },
};
