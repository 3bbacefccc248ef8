// The `affine` dialect: the ops that compute indices, and the table of all its ops.
import { type Builder, Flag, type Value } from "@phiddle/ir";
import { repeated } from "../../lists.ts";
import type { MlirValue, Operation } from "../../tree/operation.ts";
import { INDEX } from "../../tree/types.ts";
import { checkedGroups, checkIndices, checkTypes } from "../common/checks.ts";
import { checkMixed, mixedValues, parseMixedList } from "../common/mixed-lists.ts";
import { yieldTo } from "../common/regions.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { forOp, ifOp, parallel } from "./control.ts";
import {
  addMap,
  applyMap,
  checkDivisor,
  checkMapOperands,
  extremum,
  floorDivide,
  mapOf,
  modulo,
  parseAppliedMap,
} from "./maps.ts";
import { dmaStart, dmaWait, load, prefetch, store, vectorLoad, vectorStore } from "./memory.ts";

function checkIndexResults(op: Operation, count: number): void {
  const types = repeated(INDEX, count);
  checkTypes(op, op.results, types, "result", "what it gives");
}

/** Without `choose`, the map must have one result. */
function mapOp(choose?: (b: Builder, results: readonly Value[]) => Value): OpDefinition {
  return {
    parse(p, op) {
      addMap(p, op, "map", parseAppliedMap(p, op));
      p.attributes(op);
      return [INDEX];
    },
    verify(op) {
      const map = mapOf(op);
      checkMapOperands(op, map, op.operands);
      if (!choose && map.results.length !== 1) op.fail("mapping must produce one value");
      if (map.results.length === 0) op.fail("affine map expect at least one result");
      checkIndexResults(op, 1);
    },
    lower(op, cx) {
      const results = applyMap(cx, mapOf(op), op.operands);
      cx.define(op.result(), choose?.(cx.b, results) ?? results[0]!);
    },
  };
}

const apply = mapOp();
const min = mapOp((b, results) => extremum(b, "smin", results));
const max = mapOp((b, results) => extremum(b, "smax", results));

/** The size of the outermost dimension may be left out, as no result depends on it. */
function checkBasis(op: Operation, dynamic: readonly MlirValue[], rank: number, mismatch: string): void {
  checkIndices(op, op.operands);
  const basis = checkMixed(op, "static_basis", dynamic);
  if (rank === 0 || (basis.length !== rank && basis.length !== rank - 1)) op.fail(mismatch);
  if (basis.some((size) => size !== "?" && size <= 0)) op.fail("no basis element may be statically non-positive");
}

const innerSizes = (basis: readonly Value[], rank: number): Value[] => basis.slice(basis.length - rank + 1);

const delinearizeIndex: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, [p.use()], INDEX);
    p.expect("into");
    parseMixedList(p, op, "static_basis", "()");
    p.attributes(op);
    return p.colonTypes();
  },
  verify(op) {
    op.operand(0);
    const mismatch = "should return an index for each basis element and up to one extra index";
    checkBasis(op, op.operands.slice(1), op.results.length, mismatch);
    checkIndexResults(op, op.results.length);
  },
  lower(op, cx) {
    const basis = mixedValues(op, cx, "static_basis", op.operands.slice(1));
    const digits: Value[] = [];
    let rest = cx.value(op.operand(0));
    for (const size of innerSizes(basis, op.results.length).toReversed()) {
      checkDivisor(cx.b, size);
      digits.push(modulo(cx.b, rest, size));
      rest = floorDivide(cx.b, rest, size);
    }
    cx.defineAll(op.results, [rest, ...digits.toReversed()]);
  },
};

const linearizeIndex: OpDefinition = {
  parse(p, op) {
    p.accept("disjoint");
    const digits = p.list("[]", () => p.use());
    p.addOperands(op, digits, INDEX);
    p.expect("by");
    p.setOperandGroups(op, [digits.length, parseMixedList(p, op, "static_basis", "()")]);
    p.attributes(op);
    return [p.colonType()];
  },
  verify(op) {
    const [digits = [], dynamic = []] = checkedGroups(op, 2);
    checkBasis(op, dynamic, digits.length, "should be passed a basis element for each index except possibly the first");
    checkIndexResults(op, 1);
  },
  lower(op, cx) {
    const { b } = cx;
    const [digits = [], dynamic = []] = op.operandGroups();
    const sizes = innerSizes(mixedValues(op, cx, "static_basis", dynamic), digits.length);
    const terms = cx.values(digits).map((digit, axis) => {
      // A stride must not overflow, even where its digit is 0.
      const inner = sizes.slice(axis);
      return inner.length === 0
        ? digit
        : b.binary(
            "mul",
            digit,
            inner.reduceRight((all, size) => b.binary("mul", all, size, Flag.nsw)),
            Flag.nsw,
          );
    });
    const linear = terms.reduce((sum, term) => b.binary("add", sum, term, Flag.nsw));
    cx.define(op.result(), linear);
  },
};

export const affine: Dialect = {
  name: "affine",
  ops: {
    for: forOp,
    if: ifOp,
    parallel,
    yield: yieldTo("affine.for", "affine.if", "affine.parallel"),
    apply,
    min,
    max,
    delinearize_index: delinearizeIndex,
    linearize_index: linearizeIndex,
    load,
    store,
    vector_load: vectorLoad,
    vector_store: vectorStore,
    prefetch,
    dma_start: dmaStart,
    dma_wait: dmaWait,
  },
  spellings: { "affine.terminator": "yield" },
};
