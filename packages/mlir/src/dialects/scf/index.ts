// The `scf` dialect. What its loops and conditionals share with those of `affine` is in `../common`.
import { I64, intConstant, type IntConstant, signedValue } from "@phiddle/ir";
import { repeated } from "../../lists.ts";
import type { Lowering } from "../../lowering/context.ts";
import { transferOwnership } from "../../lowering/memory/bufferize.ts";
import type { ValueParts } from "../../lowering/types.ts";
import type { Parser } from "../../syntax/parser.ts";
import { type Attribute, intAttribute, sizesAttribute } from "../../tree/attributes.ts";
import { constantInteger, type MlirBlock, type Operation, typesOf } from "../../tree/operation.ts";
import { BOOL, INDEX, isBuffer } from "../../tree/types.ts";
import {
  checkCounts,
  checkedGroups,
  checkIndices,
  checkParent,
  checkTypes,
  singleBlock,
  typeOfKind,
} from "../common/checks.ts";
import { Join, lowerArm, lowerFor, lowerIf, lowerNest, openBlock } from "../common/control-flow.ts";
import { checkMixed, mixedValues, parseMixedList } from "../common/mixed-lists.ts";
import {
  bindIterArgs,
  checkForRegion,
  checkIfRegions,
  checkYielded,
  checkYields,
  parseIfRegions,
  parseInductionVariable,
  parseInductionVariables,
  parseIterArgs,
  yieldTo,
} from "../common/regions.ts";
import { type Dialect, lowersElsewhere, type OpDefinition } from "../dialect.ts";

// `scf.for`, and `scf.while` with its `scf.condition`.

const forOp: OpDefinition = {
  parse(p, op) {
    if (p.accept("unsigned")) op.attributes.set("unsignedCmp", { kind: "unit" });
    const counter = parseInductionVariable(p);
    const bounds = ["=", "to", "step"].map((keyword) => {
      p.expect(keyword);
      return p.use();
    });
    const assignments = p.accept("iter_args") ? parseIterArgs(p) : [];
    const results = p.arrowTypes();
    const type = p.accept(":") ? p.type() : INDEX;
    p.addOperands(op, bounds, type);
    p.region(op, [{ use: counter, type }, ...bindIterArgs(p, op, assignments, results)], "scf.yield");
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

const whileOp: OpDefinition = {
  parse(p, op) {
    const assignments = p.isAt("(") ? parseIterArgs(p) : [];
    p.expect(":");
    const { inputs, results } = p.functionType();
    p.region(op, bindIterArgs(p, op, assignments, inputs));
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
    const initial = transferOwnership(cx, op, op.operands);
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

const condition: OpDefinition = {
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

// The ops that run one of their regions once.

const ifOp: OpDefinition = {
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
const indexSwitch: OpDefinition = {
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

const executeRegion: OpDefinition = {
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

// `scf.parallel` and its reductions. Any order of iterations is allowed, and ours is row-major.

/** Older releases have an `scf.reduce` for each result, and then an empty `scf.yield`. */
function mergeReductions(block: MlirBlock): void {
  const { terminator, operations } = block;
  const earlier = operations.splice(0).slice(0, -1);
  if (earlier.at(-1)?.name === "scf.yield" && earlier.at(-1)!.operands.length === 0) earlier.pop();
  for (const op of earlier) if (op.name !== "scf.reduce") operations.push(op);
  for (const op of earlier.filter(({ name }) => name === "scf.reduce").toReversed()) {
    terminator.operands.unshift(...op.operands);
    terminator.regions.unshift(...op.regions);
  }
  operations.push(terminator);
}

function parseIndices(p: Parser, op: Operation, keyword: string): number {
  p.expect(keyword);
  const uses = p.list("()", () => p.use());
  p.addOperands(op, uses, INDEX);
  return uses.length;
}

const parallel: OpDefinition = {
  parse(p, op) {
    const counters = parseInductionVariables(p);
    const counts = ["=", "to", "step"].map((keyword) => parseIndices(p, op, keyword));
    const inits = p.accept("init") ? p.list("()", () => p.use()) : [];
    const results = p.arrowTypes();
    p.addOperands(op, inits, results);
    p.setOperandGroups(op, [...counts, inits.length]);
    mergeReductions(p.region(op, counters, "scf.reduce").blocks.at(-1)!);
    p.attributes(op);
    return results;
  },
  verify(op) {
    const [lower = [], upper = [], steps = [], inits = []] = checkedGroups(op, 4);
    if (steps.length === 0) op.fail("needs at least one tuple element for lowerBound, upperBound and step");
    if (lower.length !== steps.length || upper.length !== steps.length) {
      op.fail("expects the same number of lower bounds, upper bounds and steps");
    }
    checkIndices(op, [...lower, ...upper, ...steps]);
    if (steps.some((step) => (constantInteger(step) ?? 1n) <= 0n)) op.fail("constant step operand must be positive");
    const { terminator } = singleBlock(op, 0, typesOf(steps), "scf.reduce");
    checkTypes(op, inits, typesOf(op.results), "initial value", "the result types");
    checkTypes(op, terminator.operands, typesOf(op.results), "reduced value", "the result types");
  },
  lower(op, cx) {
    const [lower = [], upper = [], steps = [], inits = []] = op.operandGroups();
    const ranges = steps.map((step, axis) => ({
      lower: cx.value(lower[axis]!),
      upper: cx.value(upper[axis]!),
      step: cx.value(step),
      // A reduction of buffers may touch the same memory in every iteration, and that is no race.
      isParallel: !inits.some(({ type }) => isBuffer(type)),
    }));
    const { entry } = op.region();
    const initial = transferOwnership(cx, op, inits);
    lowerNest(op, cx, ranges, initial, (soFar) =>
      cx.inline(entry, (contributions) =>
        contributions.map((contribution, position) => {
          const reduction = entry.terminator.region(position).entry;
          cx.defineAll(reduction.args, [soFar[position]!, contribution]);
          return cx.inline(reduction)[0]!;
        }),
      ),
    );
  },
};

const reduce: OpDefinition = {
  isTerminator: true,
  parse(p, op) {
    if (p.accept("(")) {
      const uses = p.uses();
      // Older releases put the type after the bracket.
      const isOld = p.accept(")");
      p.addOperands(op, uses, p.colonTypes());
      if (!isOld) p.expect(")");
      p.commaList(() => p.region(op));
    }
    p.attributes(op);
    return [];
  },
  verify(op) {
    checkParent(op, ["scf.parallel"]);
    if (op.regions.length !== op.operands.length) op.fail("expects one reduction region for each operand");
    op.operands.forEach(({ type }, region) => {
      const { terminator } = singleBlock(op, region, [type, type], "scf.reduce.return");
      checkTypes(terminator, terminator.operands, [type], "operand", "the type of the reduction's inputs");
    });
  },
  lower: lowersElsewhere,
};

const reduceReturn = yieldTo("scf.reduce");

// `scf.forall`, whose threads run one after another.

const TERMINATOR = "scf.forall.in_parallel";
/** In the order of the groups of operands. */
const BOUNDS = ["staticLowerBound", "staticUpperBound", "staticStep"] as const;

/** `in (sizes)` or `= (...) to (...) step (...)`. Gives the number of operands in each group. */
function parseBounds(p: Parser, op: Operation, rank: number): number[] {
  if (p.accept("in")) {
    op.attributes.set("staticLowerBound", sizesAttribute(repeated(0, rank)));
    op.attributes.set("staticStep", sizesAttribute(repeated(1, rank)));
    return [0, parseMixedList(p, op, "staticUpperBound", "()"), 0];
  }
  return ["=", "to", "step"].map((keyword, group) => {
    p.expect(keyword);
    return parseMixedList(p, op, BOUNDS[group]!, "()");
  });
}

const insertionsOf = ({ blocks }: Operation): Operation[] => blocks.flatMap(({ operations }) => operations);

/** The shared outputs stay where they are, and each thread writes its slices to them. */
function lowerThread(op: Operation, cx: Lowering, outputs: readonly ValueParts[]): ValueParts[] {
  const { entry } = op.region();
  cx.defineAll(entry.args.slice(entry.args.length - outputs.length), outputs);
  return cx.inline(entry, () => {
    for (const insertion of insertionsOf(entry.terminator)) cx.lowerOp(insertion);
    cx.step(entry.terminator.head);
    return [...outputs];
  });
}

const forall: OpDefinition = {
  parse(p, op) {
    const counters = parseInductionVariables(p);
    const counts = parseBounds(p, op, counters.length);
    const outputs = p.accept("shared_outs") ? parseIterArgs(p) : [];
    const results = p.arrowTypes();
    p.setOperandGroups(op, [...counts, outputs.length]);
    p.region(op, [...counters, ...bindIterArgs(p, op, outputs, results)], TERMINATOR);
    p.attributes(op);
    return results;
  },
  verify(op) {
    const groups = checkedGroups(op, 4);
    const outputs = groups.pop()!;
    checkIndices(op, groups.flat());
    const counters = op.sizes("staticLowerBound").map(() => INDEX);
    BOUNDS.forEach((name, group) => {
      const { length } = checkMixed(op, name, groups[group]!);
      if (length !== counters.length) op.fail(`expected ${counters.length} values in '${name}', got ${length}`);
    });
    for (const output of outputs) typeOfKind(op, output, "tensor");
    checkTypes(op, outputs, typesOf(op.results), "shared output", "the result types");
    singleBlock(op, 0, [...counters, ...typesOf(outputs)], TERMINATOR);
  },
  lower(op, cx) {
    const groups = op.operandGroups();
    const [lower, upper, steps] = BOUNDS.map((name, group) => mixedValues(op, cx, name, groups[group]!));
    const ranges = steps!.map((step, axis) => ({ lower: lower![axis]!, upper: upper![axis]!, step, isParallel: true }));
    lowerNest(op, cx, ranges, transferOwnership(cx, op, groups[3]!), (outputs) => lowerThread(op, cx, outputs));
  },
};

const inParallel: OpDefinition = {
  isTerminator: true,
  hasNoTerminator: true,
  parse(p, op) {
    p.region(op);
    p.attributes(op);
    return [];
  },
  verify(op) {
    checkParent(op, ["scf.forall"]);
    checkCounts(op, 0, 0);
    const other = insertionsOf(op).find(({ name }) => name !== "tensor.parallel_insert_slice");
    if (other) op.fail(`may only insert into a shared output, but holds '${other.name}'`);
  },
  lower: lowersElsewhere,
};

export const scf: Dialect = {
  name: "scf",
  ops: {
    for: forOp,
    while: whileOp,
    condition,
    if: ifOp,
    index_switch: indexSwitch,
    execute_region: executeRegion,
    parallel,
    reduce,
    "reduce.return": reduceReturn,
    forall,
    "forall.in_parallel": inParallel,
    yield: yieldTo("scf.execute_region", "scf.for", "scf.if", "scf.index_switch", "scf.while"),
  },
  spellings: {
    "loop.for": "for",
    "loop.if": "if",
    "loop.parallel": "parallel",
    "loop.reduce": "reduce",
    "loop.reduce.return": "reduce.return",
    "loop.yield": "yield",
    "loop.terminator": "yield",
    "scf.foreach_thread": "forall",
    "scf.foreach_thread.perform_concurrently": "forall.in_parallel",
  },
};
