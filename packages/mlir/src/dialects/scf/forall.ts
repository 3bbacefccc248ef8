// `scf.forall`, whose threads run one after another.
import { repeated } from "../../lists.ts";
import type { Lowering, Parts } from "../../lowering/context.ts";
import { handOver } from "../../lowering/tensors.ts";
import type { Parser } from "../../syntax/parser.ts";
import { sizesAttribute } from "../../tree/attributes.ts";
import { typesOf, type Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";
import {
  checkCounts,
  checkedGroups,
  checkIndices,
  checkParent,
  checkTypes,
  singleBlock,
  typeOfKind,
} from "../checks.ts";
import { lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { checkMixed, mixedValues, parseMixedList } from "../mixed-lists.ts";
import { lowerNest } from "../structured/counted-loop.ts";
import { bindAssignments, parseAssignments, parseCounters } from "../structured/regions.ts";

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
function lowerThread(op: Operation, cx: Lowering, outputs: readonly Parts[]): Parts[] {
  const { entry } = op.region();
  cx.defineAll(entry.args.slice(entry.args.length - outputs.length), outputs);
  return cx.inline(entry, () => {
    for (const insertion of insertionsOf(entry.terminator)) cx.lowerOp(insertion);
    cx.step(entry.terminator.head);
    return [...outputs];
  });
}

export const forall: OpDefinition = {
  parse(p, op) {
    const counters = parseCounters(p);
    const counts = parseBounds(p, op, counters.length);
    const outputs = p.accept("shared_outs") ? parseAssignments(p) : [];
    const results = p.arrowTypes();
    p.setOperandGroups(op, [...counts, outputs.length]);
    p.region(op, [...counters, ...bindAssignments(p, op, outputs, results)], TERMINATOR);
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
    lowerNest(op, cx, ranges, handOver(cx, op, groups[3]!), (outputs) => lowerThread(op, cx, outputs));
  },
};

export const inParallel: OpDefinition = {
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
