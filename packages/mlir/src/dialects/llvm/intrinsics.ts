// `llvm.intr.*`: calls of LLVM's intrinsics, whose constant arguments the dialect keeps as attributes.
import { I32, intConstant, laneCount, laneType, listConstant, vectorType } from "@phiddle/ir";
import { range } from "../../lists.ts";
import { callIntrinsic } from "../../lowering/library.ts";
import type { Parser } from "../../syntax/parser.ts";
import type { Operation } from "../../tree/operation.ts";
import { BOOL, integerType, type MlirType } from "../../tree/types.ts";
import type { CombiningKind } from "../arith/combine.ts";
import { boolsLike } from "../arith/elementwise.ts";
import { checkCounts, checkTypes, typeOfKind } from "../checks.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { alignmentOf } from "../memref/allocation.ts";
import { reduceLanes } from "../vector/folding.ts";
import { flagsOf, resultType } from "./instruction.ts";

/** By the operands that their names are mangled with, counted from 1. The result is 0. */
const FAMILIES: readonly [overloads: readonly number[], names: string][] = [
  [[0], "abs smin smax umin umax ctlz cttz ctpop bswap bitreverse fshl fshr sadd.sat uadd.sat ssub.sat usub.sat"],
  [[0], "fabs sqrt floor ceil trunc round roundeven rint nearbyint copysign fma fmuladd minnum maxnum minimum maximum"],
  [[0], "exp exp2 exp10 log log2 log10 pow sin cos tan asin acos atan atan2 sinh cosh tanh stacksave stepvector"],
  [[0], "masked.expandload matrix.transpose vector.interleave2"],
  [[1], "is.fpclass sincos prefetch vector.deinterleave2"],
  [[0, 1, 2], "matrix.multiply"],
  [[1], "sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow"],
  [[1], "smul.with.overflow umul.with.overflow stackrestore lifetime.start lifetime.end masked.compressstore"],
  [[1], "add mul and or xor smin smax umin umax fmin fmax fminimum fmaximum".replace(/\w+/g, "vector.reduce.$&")],
  [[2], "vector.reduce.fadd vector.reduce.fmul"],
  [[0, 2], "powi"],
  [[0, 1], "masked.load masked.gather"],
  [[1, 2], "masked.store masked.scatter"],
  [[1, 3], "memset"],
  [[1, 2, 3], "memcpy memmove"],
];

/** Those that an op has become its last arguments, in this order. */
const IMMEDIATES =
  "isVolatile is_zero_poison is_int_min_poison bit rw hint cache lhs_rows lhs_columns rhs_columns rows columns".split(
    " ",
  );

/** By the last word of `vp.reduce.*`. */
const MASKED_REDUCTIONS: Record<string, CombiningKind> = {
  add: "add",
  mul: "mul",
  and: "and",
  or: "or",
  xor: "xor",
  smin: "minsi",
  smax: "maxsi",
  umin: "minui",
  umax: "maxui",
  fadd: "add",
  fmul: "mul",
  fmin: "minnumf",
  fmax: "maxnumf",
};

/** The operands may stand in brackets. Their types are a function's, or a list, or that of the one result. */
function parseIntrinsic(p: Parser, op: Operation): readonly MlirType[] {
  const uses = p.isAt("(") ? p.list("()", () => p.use()) : p.uses();
  p.attributes(op);
  p.expect(":");
  if (p.isAt("(")) {
    const { inputs, results } = p.functionType();
    p.addOperands(op, uses, inputs);
    return results;
  }
  const types = p.commaList(() => p.type());
  if (uses.length === 0) return types;
  const into = p.accept("into") ? [p.type()] : [];
  // That is the result of a transposition, or else the address of a masked store, which is its second operand.
  const isResult = uses.length === types.length;
  p.addOperands(op, uses, isResult ? types : types.toSpliced(1, 0, ...into));
  return isResult ? into : [];
}

function intrinsic(name: string, overloads: readonly number[]): OpDefinition {
  return {
    parse: parseIntrinsic,
    lower(op, cx) {
      const immediates = IMMEDIATES.flatMap((immediate) => op.optional(immediate, "int")?.constant ?? []);
      const args = [...cx.values(op.operands), ...immediates];
      const types = [resultType(op), ...args.map(({ type }) => type)];
      const mangled = overloads.map((position) => types[position] ?? op.fail("has too few operands"));
      const call = callIntrinsic(cx.b, name, types[0]!, args, mangled, flagsOf(op));
      call.argumentFacts = args.map(({ type }) => (laneType(type).kind === "ptr" ? { align: alignmentOf(op) } : {}));
      cx.defineAll(op.results, [call]);
    },
  };
}

/** Takes a start, a vector, a mask, and how many of the lanes count. */
function maskedReduction(kind: CombiningKind): OpDefinition {
  return {
    parse: parseIntrinsic,
    verify(op) {
      checkCounts(op, 4, 1);
      const vector = typeOfKind(op, op.operand(1), "vector");
      const types = [vector.element, vector, boolsLike(op, vector), integerType(32), vector.element];
      checkTypes(op, [...op.operands, op.result()], types, "operand and result", "the intrinsic's");
      if ((vector.element.kind === "float") !== op.name.includes(".f")) op.fail(`cannot reduce '${vector.text}'`);
    },
    lower(op, cx) {
      const { b } = cx;
      const [accumulator, vector, given, count] = cx.values(op.operands);
      const length = laneCount(vector!.type);
      const positions = range(length).map((lane) => intConstant(I32, lane));
      const counted = b.compare("ult", listConstant(vectorType(length, I32), positions), b.splat(count!, length));
      cx.define(op.result(), reduceLanes(b, vector!, { kind, accumulator, mask: b.binary("and", given!, counted) }));
    },
  };
}

/** What its bundles promise, such as an alignment, is not checked. */
const assume: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, [p.use()], BOOL);
    if (p.isAt("[")) p.skipBrackets();
    p.colonType();
    p.attributes(op);
    return [];
  },
  verify: (op) => checkTypes(op, [op.operand(0)], [BOOL], "condition", "a boolean"),
  lower: (op, cx) => void cx.b.assume(cx.value(op.operand(0))),
};

export const INTRINSIC_OPS: Dialect["ops"] = Object.fromEntries([
  ["intr.assume", assume],
  ...Object.entries(MASKED_REDUCTIONS).map(([name, kind]) => [`intr.vp.reduce.${name}`, maskedReduction(kind)]),
  ...FAMILIES.flatMap(([overloads, names]) =>
    names.split(" ").map((name) => [`intr.${name}`, intrinsic(name, overloads)]),
  ),
]);
