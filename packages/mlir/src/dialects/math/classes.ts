// Tests of what class of float a value is in.
import { I1, I32, intConstant, withLaneType } from "@phiddle/ir";
import { callIntrinsic } from "../../lowering/library.ts";
import { FASTMATH } from "../arith/clauses.ts";
import { BOOLS, FLOATS } from "../arith/constraints.ts";
import { boolsLike, family, parseOperands, type Compute, type Signature } from "../arith/elementwise.ts";

// Masks of `llvm.is.fpclass`, each with both signs.
const NAN = 0b00_0000_0011;
const INFINITE = 0b10_0000_0100;
const NORMAL = 0b01_0000_1000;
const FINITE = 0b01_1111_1000;

const TEST: Signature = {
  operands: [FLOATS],
  results: [BOOLS],
  clause: FASTMATH,
  parse: (p, op) => [boolsLike(op, parseOperands(p, op, 1, FASTMATH))],
};

function isIn(classes: number): Compute {
  return ({ b }, [value]) => {
    const { type } = value!;
    return callIntrinsic(b, "is.fpclass", withLaneType(type, I1), [value!, intConstant(I32, classes)], [type]);
  };
}

export const CLASS_TESTS = family(TEST, {
  isnan: isIn(NAN),
  isinf: isIn(INFINITE),
  isnormal: isIn(NORMAL),
  isfinite: isIn(FINITE),
});
