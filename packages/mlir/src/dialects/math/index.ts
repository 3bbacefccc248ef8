// The `math` dialect.
import {
  type Builder,
  callLibmOnLanes,
  F64,
  I1,
  I32,
  intConstant,
  laneBits,
  laneType,
  mapLanes,
  numberOf,
  poisonOf,
  type Value,
  withLaneType,
  withNumber,
  zeroOf,
} from "@phiddle/ir";
import { callLlvmIntrinsic } from "../../lowering/calls.ts";
import type { Lowering } from "../../lowering/context.ts";
import { repeat } from "../../lowering/control.ts";
import { index } from "../../lowering/memory/buffer.ts";
import { typesOf } from "../../tree/operation.ts";
import { combine } from "../common/combining-kinds.ts";
import {
  BOOLS,
  boolsLike,
  checkSameTypes,
  type Compute,
  elementwise,
  type ElementwiseSignature,
  family,
  FLOAT_LIKE,
  INTEGER_LIKE,
  parseOperands,
  parseTail,
  parseUses,
  uniform,
} from "../common/elementwise.ts";
import { FASTMATH } from "../common/flags.ts";
import { bareSpellings, type Dialect } from "../dialect.ts";

// Functions of floats: an instruction or an intrinsic where LLVM has one, and else the C library's.

function applyIntrinsic(b: Builder, name: string, args: readonly Value[], flags: number): Value {
  const { type } = args[0]!;
  return callLlvmIntrinsic(b, name, type, args, [type], flags);
}

function intrinsic(name: string): Compute {
  return ({ b }, args, flags) => applyIntrinsic(b, name, args, flags);
}

function libm(name: string): Compute {
  return ({ b }, args, flags, op) => {
    if (laneBits(args[0]!.type) > F64.bits) op.unsupported(`on '${op.result().type.text}'`);
    return callLibmOnLanes(b, name, args, flags);
  };
}

function byName(compute: (name: string) => Compute, names: string): Record<string, Compute> {
  return Object.fromEntries(names.split(" ").map((name) => [name, compute(name)]));
}

const rsqrt: Compute = ({ b }, [value], flags) =>
  b.binary("fdiv", numberOf(value!.type, 1), b.unary("sqrt", value!, flags), flags);

const sincos: Compute = ({ b }, args, flags) => ["sin", "cos"].map((name) => applyIntrinsic(b, name, args, flags));

/** `%value to [%least, %most]` */
const WITH_BOUNDS: ElementwiseSignature = {
  ...uniform(FLOAT_LIKE, 3, FASTMATH),
  parse(p, op) {
    const value = p.use();
    p.expect("to", "[");
    const bounds = parseUses(p, 2);
    p.expect("]");
    const type = parseTail(p, op, FASTMATH);
    p.addOperands(op, [value, ...bounds], type);
    return [type];
  },
};

/** As MLIR defines it since its correction. Release 22's expansion still swaps the bounds. */
const clamp: Compute = ({ b }, [value, least, most], flags) => {
  const clamped = b.binary("maximum", b.binary("minimum", value!, most!, flags), least!, flags);
  return b.select(b.compare("ogt", least!, most!), poisonOf(clamped.type), clamped);
};

const FUNCTIONS: Dialect["ops"] = {
  ...family(uniform(FLOAT_LIKE, 1, FASTMATH), {
    absf: "fabs",
    ceil: "ceil",
    floor: "floor",
    roundeven: "roundeven",
    trunc: "ftrunc",
    sqrt: "sqrt",
    rsqrt,
    ...byName(intrinsic, "round sin cos tan asin acos atan sinh cosh tanh exp exp2 log log2 log10"),
    erf: "erf",
    expm1: "expm1",
    log1p: "log1p",
    ...byName(libm, "asinh acosh atanh cbrt erfc"),
  }),
  ...family(uniform(FLOAT_LIKE, 2, FASTMATH), {
    copysign: "copysign",
    atan2: intrinsic("atan2"),
    powf: intrinsic("pow"),
  }),
  fma: elementwise(uniform(FLOAT_LIKE, 3, FASTMATH), intrinsic("fma")),
  sincos: elementwise(uniform(FLOAT_LIKE, 1, FASTMATH, 2), sincos),
  clampf: elementwise(WITH_BOUNDS, clamp),
};

// Tests of what class of float a value is in.

// Masks of `llvm.is.fpclass`, each with both signs.
const NAN = 0b00_0000_0011;
const INFINITE = 0b10_0000_0100;
const NORMAL = 0b01_0000_1000;
const FINITE = 0b01_1111_1000;

const TEST: ElementwiseSignature = {
  operands: [FLOAT_LIKE],
  results: [BOOLS],
  clause: FASTMATH,
  parse: (p, op) => [boolsLike(op, parseOperands(p, op, 1, FASTMATH))],
};

function isIn(classes: number): Compute {
  return ({ b }, [value]) => {
    const { type } = value!;
    return callLlvmIntrinsic(b, "is.fpclass", withLaneType(type, I1), [value!, intConstant(I32, classes)], [type]);
  };
}

const CLASS_TESTS = family(TEST, {
  isnan: isIn(NAN),
  isinf: isIn(INFINITE),
  isnormal: isIn(NORMAL),
  isfinite: isIn(FINITE),
});

// Powers with an integer exponent.

/** By repeated squaring, with the exponent read as unsigned. */
function unsignedPower(cx: Lowering, base: Value, exponent: Value): Value {
  return cx.outline("power", [base, exponent], base.type, ({ b }, args) => {
    const rounds = index(laneBits(exponent.type));
    const [power] = repeat(b, rounds, [numberOf(base.type, 1), ...args], (_, [product, square, rest]) => {
      const isOdd = b.compare("ne", withNumber(b, "and", rest!, 1), zeroOf(exponent.type));
      return [
        b.select(isOdd, combine(b, "mul", product!, square!), product!),
        combine(b, "mul", square!, square!),
        withNumber(b, "lshr", rest!, 1),
      ];
    });
    return power;
  });
}

/** A negative power is one of `1 / base`: 0 for all bases but 1 and -1, and undefined for 0. */
const ipowi = elementwise(uniform(INTEGER_LIKE, 2), (cx, [base, exponent]) => {
  const { b } = cx;
  const one = numberOf(base!.type, 1);
  const isNegative = b.compare("slt", exponent!, zeroOf(exponent!.type));
  // In one bit, 1 is also -1, and a signed division of it by itself overflows.
  const inverse = b.binary(laneBits(base!.type) === 1 ? "udiv" : "sdiv", one, b.select(isNegative, base!, one));
  return unsignedPower(cx, b.select(isNegative, inverse, base!), exponent!);
});

const FLOAT_AND_INTEGER: ElementwiseSignature = {
  operands: [FLOAT_LIKE, INTEGER_LIKE],
  results: [FLOAT_LIKE],
  clause: FASTMATH,
  parse(p, op) {
    const uses = parseUses(p, 2);
    const type = parseTail(p, op, FASTMATH);
    p.expect(",");
    p.addOperands(op, uses, [type, p.type()]);
    return [type];
  },
  verify: (op) => checkSameTypes(op, typesOf([op.operand(0), op.result()]), "of {lhs, result}"),
};

/** For exponents that are wider than `llvm.powi` takes. */
function widePower(cx: Lowering, base: Value, exponent: Value, flags: number): Value {
  const { b } = cx;
  const power = unsignedPower(cx, base, b.unary("abs", exponent));
  const inverse = b.binary("fdiv", numberOf(base.type, 1), power);
  return b.select(b.compare("slt", exponent, zeroOf(exponent.type)), inverse, power, flags);
}

const fpowi = elementwise(FLOAT_AND_INTEGER, (cx, args, flags) => {
  const { b } = cx;
  if (laneBits(args[1]!.type) > I32.bits) return widePower(cx, args[0]!, args[1]!, flags);
  const lane = laneType(args[0]!.type);
  return mapLanes(b, args, ([base, exponent]) =>
    callLlvmIntrinsic(b, "powi", lane, [base!, b.resize(exponent!, I32, "sext")], [lane, I32], flags),
  );
});

const INTEGER_FUNCTIONS = family(uniform(INTEGER_LIKE, 1), { absi: "abs", ctlz: "ctlz", cttz: "cttz", ctpop: "ctpop" });

export const math: Dialect = {
  name: "math",
  ops: { ...FUNCTIONS, ...CLASS_TESTS, ...INTEGER_FUNCTIONS, fpowi, ipowi },
  spellings: { ...bareSpellings(FUNCTIONS), "math.abs": "absf", ceilf: "ceil", floorf: "floor", fmaf: "fma" },
};
