// `scf.for`, and `scf.while` with its `scf.condition`.
import { handOver } from "../../lowering/tensors.ts";
import { typesOf } from "../../tree/operation.ts";
import { BOOL, INDEX } from "../../tree/types.ts";
import { checkParent, checkTypes, singleBlock } from "../checks.ts";
import { lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { lowerFor } from "../structured/counted-loop.ts";
import { Join } from "../structured/join.ts";
import { bindAssignments, checkForRegion, parseAssignments, parseCounter } from "../structured/regions.ts";

export const forOp: OpDefinition = {
  parse(p, op) {
    if (p.accept("unsigned")) op.attributes.set("unsignedCmp", { kind: "unit" });
    const counter = parseCounter(p);
    const bounds = ["=", "to", "step"].map((keyword) => {
      p.expect(keyword);
      return p.use();
    });
    const assignments = p.accept("iter_args") ? parseAssignments(p) : [];
    const results = p.arrowTypes();
    const type = p.accept(":") ? p.type() : INDEX;
    p.addOperands(op, bounds, type);
    p.region(op, [{ use: counter, type }, ...bindAssignments(p, op, assignments, results)], "scf.yield");
    p.attributes(op);
    return results;
  },
  verify(op) {
    const { type } = op.operand(0);
    if (type.kind !== "index" && (type.kind !== "int" || type.sign)) {
      op.fail(`operand #0 must be signless integer or index, but got '${type.text}'`);
    }
    checkTypes(op, [op.operand(1), op.operand(2)], [type, type], "upper bound and step", "the lower bound's");
    checkForRegion(op, type, op.operands.slice(3), "scf.yield");
  },
  lower(op, cx) {
    const [lower, upper, step] = cx.values(op.operands.slice(0, 3));
    const range = { lower: lower!, upper: upper!, step: step!, isUnsigned: op.attributes.has("unsignedCmp") };
    lowerFor(op, cx, range, op.operands.slice(3));
  },
};

export const whileOp: OpDefinition = {
  parse(p, op) {
    const assignments = p.isAt("(") ? parseAssignments(p) : [];
    p.expect(":");
    const { inputs, results } = p.functionType();
    p.region(op, bindAssignments(p, op, assignments, inputs));
    p.expect("do");
    p.region(op);
    p.attributes(op, "attributes");
    return results;
  },
  verify(op) {
    const [inputs, results] = [typesOf(op.operands), typesOf(op.results)];
    const test = singleBlock(op, 0, inputs, "scf.condition").terminator;
    const again = singleBlock(op, 1, results, "scf.yield").terminator;
    checkTypes(op, test.operands.slice(1), results, "forwarded value", "the result types");
    checkTypes(op, again.operands, inputs, "yielded", "the initial values' types");
  },
  lower(op, cx) {
    const [before, body] = [op.region(0).entry, op.region(1).entry];
    const initial = handOver(cx, op, op.operands);
    const header = cx.fn.addBlock("while");
    const [inside, after] = [new Join(cx, "do"), new Join(cx, "after.while")];
    cx.phisFor(header, before.args);
    cx.b.jump(cx.pass(header, initial));

    cx.b.moveTo(header);
    const forwarded = cx.inline(before).slice(1);
    cx.b.branch(cx.value(before.terminator.operand(0)), inside.edge(forwarded), after.edge(forwarded));

    inside.open(body.args);
    const yielded = cx.inline(body);
    cx.b.jump(cx.pass(header, yielded));
    after.open(op.results);
  },
};

export const condition: OpDefinition = {
  isTerminator: true,
  parse(p, op) {
    p.expect("(");
    p.addOperands(op, [p.use()], BOOL);
    p.expect(")");
    p.attributes(op);
    p.typedOperands(op);
    return [];
  },
  verify(op) {
    checkParent(op, ["scf.while"]);
    checkTypes(op, [op.operand(0)], [BOOL], "condition", "what it must be");
  },
  lower: lowersElsewhere,
};
