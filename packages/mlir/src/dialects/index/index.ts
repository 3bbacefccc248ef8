// The `index` dialect.
import { I64, type Predicate } from "@phiddle/ir";
import { index } from "../../lowering/memory/buffer.ts";
import type { Operation } from "../../tree/operation.ts";
import { BOOL, INDEX, isSameType, type MlirType } from "../../tree/types.ts";
import {
  castSignature,
  ceilDivideSigned,
  ceilDivideUnsigned,
  crossesIndex,
  floorDivideSigned,
  INTEGER_PREDICATES,
  parsePredicate,
  resize,
} from "../arith/index.ts";
import { checkCounts, checkTypes } from "../common/checks.ts";
import {
  BOOLS,
  elementwise,
  type ElementwiseSignature,
  family,
  parseUses,
  type TypeConstraint,
} from "../common/elementwise.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";

// Arithmetic, comparison and casts on scalar indices.

const AN_INDEX: TypeConstraint = { description: "index", accepts: ({ kind }) => kind === "index" };
const INTEGER_OR_INDEX: TypeConstraint = {
  description: "integer or index",
  accepts: ({ kind }) => kind === "int" || kind === "index",
};

const BINARY: ElementwiseSignature = {
  operands: [AN_INDEX, AN_INDEX],
  results: [AN_INDEX],
  parse(p, op) {
    p.addOperands(op, parseUses(p, 2), INDEX);
    p.attributes(op);
    return [INDEX];
  },
};

/** The generic form has `#index<cmp_predicate slt>`. */
function predicateOf(op: Operation): Predicate {
  const word = op.attribute("pred", "other").body.split(/\s+/).at(-1);
  return (
    INTEGER_PREDICATES.find((predicate) => predicate === word) ??
    op.fail("attribute 'pred' failed to satisfy constraint: index comparison predicate kind")
  );
}

const COMPARISON: ElementwiseSignature = {
  operands: [AN_INDEX, AN_INDEX],
  results: [BOOLS],
  parse(p, op) {
    const body = `cmp_predicate ${parsePredicate(p, op, INTEGER_PREDICATES)}`;
    op.attributes.set("pred", { kind: "other", name: "index", body });
    p.expect("(");
    p.addOperands(op, parseUses(p, 2), INDEX);
    p.expect(")");
    p.attributes(op);
    return [BOOL];
  },
  verify: predicateOf,
};

const INDEX_ARITHMETIC: Dialect["ops"] = {
  ...family(BINARY, {
    add: "add",
    sub: "sub",
    mul: "mul",
    divs: "sdiv",
    divu: "udiv",
    rems: "srem",
    remu: "urem",
    ceildivs: ceilDivideSigned,
    ceildivu: ceilDivideUnsigned,
    floordivs: floorDivideSigned,
    mins: "smin",
    minu: "umin",
    maxs: "smax",
    maxu: "umax",
    shl: "shl",
    shrs: "ashr",
    shru: "lshr",
    and: "and",
    or: "or",
    xor: "xor",
  }),
  ...family(castSignature(INTEGER_OR_INDEX, INTEGER_OR_INDEX, crossesIndex), {
    casts: resize("sext"),
    castu: resize("zext"),
  }),
  cmp: elementwise(COMPARISON, ({ b }, [left, right], _flags, op) => b.compare(predicateOf(op), left!, right!)),
};

// Constant indices and booleans, and the width of an index.

function constantOf(type: MlirType): OpDefinition {
  return {
    parse(p, op) {
      p.attributes(op);
      op.attributes.set("value", p.number(type));
      return [type];
    },
    verify(op) {
      checkCounts(op, 0, 1);
      checkTypes(op, op.results, [type], "result", "the op's");
      if (isSameType(op.attribute("value", "int").type, type)) return;
      op.fail(`attribute 'value' failed to satisfy constraint: ${type === BOOL ? "bool" : "index"} attribute`);
    },
    lower: (op, cx) => cx.define(op.result(), op.attribute("value", "int").constant),
  };
}

const sizeof: OpDefinition = {
  parse(p, op) {
    p.attributes(op);
    return [INDEX];
  },
  verify(op) {
    checkCounts(op, 0, 1);
    checkTypes(op, op.results, [INDEX], "result", "the op's");
  },
  lower: (op, cx) => cx.define(op.result(), index(I64.bits)),
};

export const indexDialect: Dialect = {
  name: "index",
  ops: { ...INDEX_ARITHMETIC, constant: constantOf(INDEX), "bool.constant": constantOf(BOOL), sizeof },
};
