// Arithmetic, comparison and casts on scalar indices.
import type { Predicate } from "@phiddle/ir";
import type { Operation } from "../../tree/operation.ts";
import { BOOL, INDEX } from "../../tree/types.ts";
import { cast, crossesIndex, resize } from "../arith/casts.ts";
import { INTEGER_PREDICATES, parsePredicate } from "../arith/comparisons.ts";
import { BOOLS, type Constraint } from "../arith/constraints.ts";
import { ceilDivideSigned, ceilDivideUnsigned, floorDivideSigned } from "../arith/division.ts";
import { elementwise, family, parseUses, type Signature } from "../arith/elementwise.ts";
import type { Dialect } from "../dialect.ts";

const AN_INDEX: Constraint = { description: "index", accepts: ({ kind }) => kind === "index" };
const INTEGER_OR_INDEX: Constraint = {
  description: "integer or index",
  accepts: ({ kind }) => kind === "int" || kind === "index",
};

const BINARY: Signature = {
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

const COMPARISON: Signature = {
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

export const ARITHMETIC: Dialect["ops"] = {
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
  ...family(cast(INTEGER_OR_INDEX, INTEGER_OR_INDEX, crossesIndex), { casts: resize("sext"), castu: resize("zext") }),
  cmp: elementwise(COMPARISON, ({ b }, [left, right], _flags, op) => b.compare(predicateOf(op), left!, right!)),
};
