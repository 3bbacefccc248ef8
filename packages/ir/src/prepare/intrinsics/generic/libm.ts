// Expansions of the float intrinsics that call the C library, lane by lane and in doubles.
import type { Builder } from "../../../edit/builder.ts";
import { intsLike, mapLanes, saturate, structFrom, withNumber } from "../../../edit/idioms.ts";
import { numberOf, zeroOf } from "../../../constants.ts";
import type { Value } from "../../../module.ts";
import { F64, functionType, laneBits, laneType, memberType, type Type, withLaneType } from "../../../types.ts";
import { declareHostFunction } from "../../own-functions.ts";
import {
  both,
  FLOATS,
  IMMEDIATE,
  INT,
  type Intrinsic,
  type IntrinsicCall,
  INTS,
  like,
  RESULT,
  shapedLike,
  structOf,
  uniform,
} from "../intrinsic.ts";

const UNARY = "tan asin acos sinh cosh exp10".split(" ");

function toDoubles(builder: Builder, value: Value): Value {
  return laneType(value.type) === F64 ? value : builder.cast("fpext", value, withLaneType(value.type, F64));
}

function fromDoubles(builder: Builder, value: Value, type: Type): Value {
  return value.type === type ? value : builder.cast("fptrunc", value, type);
}

function toExponents(builder: Builder, value: Value): Value {
  const type = intsLike(value.type, 32);
  return laneBits(value.type) > 32 ? saturate(builder, value, type, true) : builder.resize(value, type, "sext");
}

/** The result has the type of the first argument. */
function callLibm(builder: Builder, name: string, args: readonly Value[]): Value {
  const passed = args.map((arg) => (laneType(arg.type).kind === "float" ? toDoubles : toExponents)(builder, arg));
  const params = passed.map((arg) => laneType(arg.type));
  const callee = declareHostFunction(builder.fn.module, name, functionType(F64, params));
  callee.effect = "pure";
  const doubles = mapLanes(builder, passed, (lanes) => builder.call(callee, lanes));
  return fromDoubles(builder, doubles, args[0]!.type);
}

function fromLibm(name: string, arity: number, libraryName = name): Intrinsic {
  return uniform(name, FLOATS, arity, (builder, call) => callLibm(builder, libraryName, call.args));
}

/**
 * For a format narrower than double, whose products a double holds exactly. The sum is rounded to odd, which the final
 * rounding then cannot get wrong (Boldo and Melquiond, "Emulation of FMA and correctly rounded sums").
 */
function narrowMultiplyAdd(builder: Builder, call: IntrinsicCall): Value {
  const [left, right, addend] = call.args.map((arg) => toDoubles(builder, arg)) as [Value, Value, Value];
  const minus = (a: Value, b: Value): Value => builder.binary("fsub", a, b);
  const product = builder.binary("fmul", left, right);
  const sum = builder.binary("fadd", product, addend);
  const addendPart = minus(sum, product);
  const error = builder.binary("fadd", minus(product, minus(sum, addendPart)), minus(addend, addendPart));

  const type = intsLike(sum.type, 64);
  const bits = builder.cast("bitcast", sum, type);
  const overshoots = withNumber(builder, "lshr", builder.binary("xor", bits, builder.cast("bitcast", error, type)), 63);
  const odd = builder.cast("bitcast", withNumber(builder, "or", builder.binary("sub", bits, overshoots), 1), sum.type);
  return fromDoubles(builder, builder.select(builder.compare("one", error, zeroOf(sum.type)), odd, sum), call.type);
}

/** By repeated squaring, in the order of compiler-rt's `__powidf2`. */
function constantPower(builder: Builder, base: Value, exponent: number): Value {
  const one = numberOf(base.type, 1);
  let result: Value | undefined;
  let square = base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result = result ? builder.binary("fmul", result, square) : square;
    if (rest > 1) square = builder.binary("fmul", square, square);
  }
  return exponent < 0 ? builder.binary("fdiv", one, result!) : (result ?? one);
}

function splitOffExponent(builder: Builder, call: IntrinsicCall): Value {
  const value = toDoubles(builder, call.arg(0));
  const log = callLibm(builder, "logb", [value]);
  const isFinite = builder.compare("olt", builder.unary("fabs", log), numberOf(log.type, Infinity));
  const type = intsLike(value.type, 32);
  const exponent = builder.select(
    isFinite,
    withNumber(builder, "add", builder.cast("fptosi", log, type), 1),
    zeroOf(type),
  );
  const fraction = callLibm(builder, "ldexp", [call.arg(0), builder.binary("sub", zeroOf(type), exponent)]);
  return structFrom(builder, call.type, [fraction, builder.resize(exponent, memberType(call.type, 1)!, "sext")]);
}

export function fusedMultiplyAdd(builder: Builder, call: IntrinsicCall): Value {
  return laneType(call.type) === F64 ? callLibm(builder, "fma", call.args) : narrowMultiplyAdd(builder, call);
}

export const FREM = fromLibm("frem", 2, "fmod");

export const LIBM_INTRINSICS: readonly Intrinsic[] = [
  ...UNARY.map((name) => fromLibm(name, 1)),
  uniform("fma", FLOATS, 3, fusedMultiplyAdd),
  {
    name: "powi",
    returns: FLOATS,
    params: [RESULT, IMMEDIATE],
    build: (builder, call) => constantPower(builder, call.arg(0), call.immediate(1)),
  },
  ...[INT, both(INTS, shapedLike(0))].flatMap((exponent): Intrinsic[] => [
    {
      name: "powi",
      returns: FLOATS,
      params: [RESULT, exponent],
      build: (builder, call) => callLibm(builder, laneType(call.type) === F64 ? "powi" : "powif", call.args),
    },
    {
      name: "ldexp",
      returns: FLOATS,
      params: [RESULT, exponent],
      build: (builder, call) => callLibm(builder, "ldexp", call.args),
    },
  ]),
  { name: "frexp", returns: structOf(like(0), both(INTS, shapedLike(0))), params: [FLOATS], build: splitOffExponent },
  {
    name: "sincos",
    returns: structOf(like(0), like(0)),
    params: [FLOATS],
    build: (builder, { type, args }) =>
      structFrom(builder, type, [builder.unary("sin", args[0]!), builder.unary("cos", args[0]!)]),
  },
];
