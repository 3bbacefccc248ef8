// `llvm.intr.*`: calls of LLVM's intrinsics, whose constant arguments the dialect keeps as attributes.
import {
  type AssumeBundle,
  functionType,
  I1,
  I32,
  intConstant,
  laneCount,
  laneType,
  listConstant,
  vectorType,
  VOID,
} from "@phiddle/ir";
import { range } from "../../lists.ts";
import { callLlvmIntrinsic } from "../../lowering/calls.ts";
import type { Parser } from "../../syntax/parser.ts";
import { type Attribute, sizesAttribute } from "../../tree/attributes.ts";
import type { Operation } from "../../tree/operation.ts";
import { BOOL, integerType, type MlirType } from "../../tree/types.ts";
import { checkCounts, checkTypes, typeOfKind } from "../common/checks.ts";
import type { CombiningKind } from "../common/combining-kinds.ts";
import { boolsLike } from "../common/elementwise.ts";
import type { Dialect, OpDefinition } from "../dialect.ts";
import { alignmentOf } from "../memref/allocation.ts";
import { reduceLanes } from "../vector/reductions.ts";
import { annotate } from "./attributes.ts";
import { flagsOf, loweredResultType } from "./instructions.ts";

/** Intrinsics, grouped by which types their names are mangled with: 0 is the result, and the operands count from 1. */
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

/** Attributes that become the last arguments of the call, in this order, if the op has them. */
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
      const types = [loweredResultType(op), ...args.map(({ type }) => type)];
      const mangled = overloads.map((position) => types[position] ?? op.fail("has too few operands"));
      const call = callLlvmIntrinsic(cx.b, name, types[0]!, args, mangled, flagsOf(op));
      call.argAttrs = args.map(({ type }) => (laneType(type).kind === "ptr" ? { align: alignmentOf(op) } : {}));
      annotate(op, call);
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

/** `["align"(%p, %n : !llvm.ptr, i64), ...]` */
function parseBundles(p: Parser, op: Operation): void {
  const tags: Attribute[] = [];
  const sizes = p.list("[]", () => {
    tags.push({ kind: "string", value: p.string() });
    return p.list("()", () => p.typedOperands(op))[0] ?? 0;
  });
  op.attributes.set("op_bundle_tags", { kind: "array", items: tags });
  op.attributes.set("op_bundle_sizes", sizesAttribute(sizes));
}

function bundlesOf(op: Operation): AssumeBundle[] {
  const tags = op.optional("op_bundle_tags", "array")?.items ?? [];
  const sizes = tags.length > 0 ? op.integers("op_bundle_sizes") : [];
  const bundles = tags.map((tag, position) => ({
    tag: tag.kind === "string" ? tag.value : "",
    count: sizes[position] ?? 0,
  }));
  checkCounts(
    op,
    bundles.reduce((sum, { count }) => sum + count, 1),
    0,
  );
  return bundles;
}

const assume: OpDefinition = {
  parse(p, op) {
    p.addOperands(op, [p.use()], BOOL);
    if (p.isAt("[")) parseBundles(p, op);
    p.colonType();
    p.attributes(op);
    return [];
  },
  verify: (op) => checkTypes(op, [op.operand(0)], [BOOL], "condition", "a boolean"),
  lower(op, cx) {
    const bundles = bundlesOf(op);
    const call = callLlvmIntrinsic(cx.b, "assume", VOID, [cx.value(op.operand(0))], []);
    if (bundles.length === 0) return;
    for (const operand of op.operands.slice(1)) call.addOperand(cx.value(operand));
    Object.assign(call, { attrs: { bundles }, text: bundles[0]!.tag, elementType: functionType(VOID, [I1], true) });
  },
};

export const INTRINSIC_OPS: Dialect["ops"] = Object.fromEntries([
  ["intr.assume", assume],
  ...Object.entries(MASKED_REDUCTIONS).map(([name, kind]) => [`intr.vp.reduce.${name}`, maskedReduction(kind)]),
  ...FAMILIES.flatMap(([overloads, names]) =>
    names.split(" ").map((name) => [`intr.${name}`, intrinsic(name, overloads)]),
  ),
]);
