// `scf.parallel` and its reductions. Any order of iterations is allowed, and ours is row-major.
import { handOver } from "../../lowering/tensors.ts";
import type { Parser } from "../../syntax/parser.ts";
import { constantInteger, typesOf, type MlirBlock, type Operation } from "../../tree/operation.ts";
import { INDEX, isBuffer } from "../../tree/types.ts";
import { checkedGroups, checkIndices, checkParent, checkTypes, singleBlock } from "../checks.ts";
import { lowersElsewhere, type OpDefinition } from "../dialect.ts";
import { lowerNest } from "../structured/counted-loop.ts";
import { parseCounters } from "../structured/regions.ts";
import { yieldTo } from "../yield.ts";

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

export const parallel: OpDefinition = {
  parse(p, op) {
    const counters = parseCounters(p);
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
      // A reduction of buffers touches the same memory in every iteration, by right.
      isParallel: !inits.some(({ type }) => isBuffer(type)),
    }));
    const { entry } = op.region();
    const initial = handOver(cx, op, inits);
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

export const reduce: OpDefinition = {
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

export const reduceReturn = yieldTo("scf.reduce");
