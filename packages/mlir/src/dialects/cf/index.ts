// The `cf` dialect.
import { type Block, intConstant, type IntConstant, intType, signedValue, VOID } from "@phiddle/ir";
import { splitInto } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { transferOwnership, transferOwnershipOnEdge } from "../../lowering/memory/bufferize.ts";
import type { Parser } from "../../syntax/parser.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import { type MlirBlock, type MlirValue, type Operation, typesOf } from "../../tree/operation.ts";
import { BOOL, vectorType } from "../../tree/types.ts";
import { checkCounts, checkTypes, typeOfKind } from "../common/checks.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";

// Branches between the blocks of a region, with the arguments that they pass.

/** The operands for each successor. */
type SuccessorOperands = readonly (readonly MlirValue[])[];

/** `^label` or `^label(%a, %b : type, type)`. Gives how many operands it added. */
export function parseDestination(p: Parser, op: Operation): number {
  p.successor(op);
  if (!p.accept("(")) return 0;
  const count = p.typedOperands(op);
  p.expect(")");
  return count;
}

function checkDestinations(op: Operation, passed: SuccessorOperands): void {
  const { successors, results } = op;
  if (results.length > 0) op.fail("requires zero results");
  if (successors.length !== passed.length)
    op.fail(`requires ${passed.length} successors but found ${successors.length}`);
  successors.forEach(({ args }, position) => {
    const operands = passed[position]!;
    if (operands.length !== args.length) {
      op.fail(`branch has ${operands.length} operands for successor #${position}, but target block has ${args.length}`);
    }
    checkTypes(op, operands, typesOf(args), `successor #${position} operand`, "the block's argument types");
  });
}

function jumpTo(op: Operation, cx: Lowering, successor: MlirBlock, args: readonly MlirValue[]): void {
  const passed = transferOwnershipOnEdge(cx, cx.liveness.endingOnEdge(op, successor), args);
  cx.b.jump(cx.edgeTo(successor, passed));
}

/** Whether taking an edge may copy or free a tensor. */
function movesTensors(op: Operation, cx: Lowering, successor: MlirBlock, args: readonly MlirValue[]): boolean {
  return args.some(({ type }) => type.kind === "tensor") || cx.liveness.endingOnEdge(op, successor).size > 0;
}

/**
 * Returns the target block of each edge. An edge is split if it copies or frees a tensor. So is a second edge with
 * arguments to the same block, as a phi has only one value for each predecessor.
 */
function lowerEdges(op: Operation, cx: Lowering, passed: SuccessorOperands): Block[] {
  const from = cx.b.block;
  const reached = new Set<MlirBlock>();
  return op.successors.map((successor, position) => {
    const args = passed[position]!;
    const isRepeated = reached.has(successor);
    reached.add(successor);
    const needsEdgeBlock = (isRepeated && args.length > 0) || movesTensors(op, cx, successor, args);
    if (!needsEdgeBlock) return cx.edgeTo(successor, transferOwnership(cx, op, args));
    const edgeBlock = cx.fn.addBlock(`to.${successor.name}`);
    cx.b.moveTo(edgeBlock);
    jumpTo(op, cx, successor, args);
    cx.b.moveTo(from);
    cx.step(op.head);
    return edgeBlock;
  });
}

export const branch: OpDefinition = {
  isTerminator: true,
  parse(p, op) {
    parseDestination(p, op);
    p.attributes(op);
    return [];
  },
  verify: (op) => checkDestinations(op, [op.operands]),
  lower: (op, cx) => jumpTo(op, cx, op.successors[0]!, op.operands),
};

export const conditionalBranch: OpDefinition = {
  isTerminator: true,
  parse(p, op) {
    p.addOperands(op, [p.use()], BOOL);
    if (p.accept("weights")) p.skipBrackets();
    p.expect(",");
    const whenTrue = parseDestination(p, op);
    p.expect(",");
    p.setOperandGroups(op, [1, whenTrue, parseDestination(p, op)]);
    p.attributes(op);
    return [];
  },
  verify(op) {
    const [condition = [], whenTrue = [], whenFalse = []] = op.operandGroups();
    checkTypes(op, condition, [BOOL], "condition", "a boolean");
    checkDestinations(op, [whenTrue, whenFalse]);
  },
  lower(op, cx) {
    const [, whenTrue = [], whenFalse = []] = op.operandGroups();
    const [first, second] = lowerEdges(op, cx, [whenTrue, whenFalse]);
    cx.b.branch(cx.value(op.operand(0)), first!, second!);
  },
};

/** The default's operands come first. */
function passedBySwitch(op: Operation): SuccessorOperands {
  const [, byDefault = [], byCases = []] = op.operandGroups();
  return [byDefault, ...splitInto(byCases, op.integers("case_operand_segments"))];
}

function caseValues(op: Operation): IntConstant[] {
  const { type, elements = [] } = op.optional("case_values", "dense") ?? {};
  const count = op.successors.length - 1;
  const valueCount = type && "shape" in type ? type.shape[0] : 0;
  if (valueCount !== count) {
    op.fail(`number of case values should match number of case destinations (${count})`);
  }
  const flag = intType(typeOfKind(op, op.operand(0), "int").bits);
  return Array.from({ length: count }, (_, position) => {
    const value = elements[position] ?? elements[0];
    return value?.kind === "int" && value.type === flag ? value : op.fail("'flag' type should match case value type");
  });
}

/** `1: ^label, 2: ^label ] {attributes}`, once the flag and the default have been read. */
export function parseCases(p: Parser, op: Operation, hasAny: boolean): void {
  const flag = typeOfKind(op, op.operand(0), "int");
  const byDefault = op.operands.length - 1;
  const elements: IntConstant[] = [];
  const parseCase = (): number => {
    elements.push(intConstant(intType(flag.bits), p.integer()));
    p.expect(":");
    return parseDestination(p, op);
  };
  const sizes = hasAny ? p.commaList(parseCase) : [];
  p.expect("]");
  op.attributes.set("case_values", { kind: "dense", type: vectorType([elements.length], flag), elements });
  op.attributes.set("case_operand_segments", sizesAttribute(sizes));
  p.setOperandGroups(op, [1, byDefault, op.operands.length - 1 - byDefault]);
  p.attributes(op);
}

export const switchOp: OpDefinition = {
  isTerminator: true,
  parse(p, op) {
    p.addOperands(op, [p.use()], p.colonType());
    p.expect(",", "[", "default", ":");
    parseDestination(p, op);
    parseCases(p, op, p.accept(","));
    return [];
  },
  verify(op) {
    checkDestinations(op, passedBySwitch(op));
    const values = caseValues(op).map(signedValue);
    if (new Set(values).size < values.length) op.unsupported("with two cases of one value");
  },
  lower(op, cx) {
    const [otherwise, ...targets] = lowerEdges(op, cx, passedBySwitch(op));
    const cases = caseValues(op).map((value, position) => [value, targets[position]!] as const);
    cx.b.switch(cx.value(op.operand(0)), otherwise!, cases);
  },
};

// `cf.assert`, which traps with its message.

const assert: OpDefinition = {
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

export const cf: Dialect = {
  name: "cf",
  ops: { assert, br: branch, cond_br: conditionalBranch, switch: switchOp },
  spellings: { assert: "assert", br: "br", cond_br: "cond_br", switch: "switch" },
};
