// <math.h>, for `double` and `float`. A `float` function is computed in doubles, and the engine rounds its result.
import { floatFromBits, floatToBits, roundHalfToEven } from "@phiddle/ir";
import type { Arguments, Host, HostFunction, HostResult, Pointer } from "../../host.ts";
import { type HostFunctions, writeInt } from "../c-data.ts";
import { type CFloat, fma, hypot, isNegative, ldexp, logb, withSign } from "./exact.ts";
import { erf, erfc, lgamma, tgamma } from "./special-functions.ts";

type MathFunction = (args: Arguments, format: CFloat, host: Host) => HostResult;

const round = (x: number): number => withSign(Math.round(Math.abs(x)), x);

/** JavaScript gives NaN for a base of 1 or -1 where C gives 1. */
function pow(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (base === 10 && Number.isInteger(exponent) && Math.abs(exponent) < 400) return Number(`1e${exponent}`);
  return base ** exponent;
}

/** By repeated squaring, as compiler-rt does it. */
function powi(base: number, exponent: number, format: CFloat): number {
  const narrow = format === "float" ? Math.fround : Number;
  let result = 1;
  let square = base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result = narrow(result * square);
    square = narrow(square * square);
  }
  return exponent < 0 ? 1 / result : result;
}

function remainder(x: number, y: number): number {
  const divisor = Math.abs(y);
  const rest = Math.abs(x) % divisor;
  const isQuotientOdd = Math.abs(x) % (2 * divisor) >= divisor;
  const nearest = 2 * rest > divisor || (2 * rest === divisor && isQuotientOdd) ? rest - divisor : rest;
  return isNegative(x) ? -nearest : nearest;
}

function nextafter(from: number, to: number, format: CFloat): number {
  if (Number.isNaN(from) || Number.isNaN(to)) return NaN;
  if (from === to) return to;
  if (from === 0) return withSign(floatFromBits(format, 1n), to);
  return floatFromBits(format, floatToBits(format, from) + (from < to === from > 0 ? 1n : -1n));
}

/** What is out of range gives the least `long long`, as on x86-64. */
const toInteger = (x: number): bigint => (Math.abs(x) < 2 ** 63 ? BigInt(x) : -(2n ** 63n));

function writeFloat(host: Host, to: Pointer, format: CFloat, value: number): void {
  writeInt(host, to, format === "float" ? 32 : 64, floatToBits(format, value));
}

const IN_JAVASCRIPT = [
  ...(["sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh"] as const),
  ...(["exp", "expm1", "log", "log2", "log10", "log1p", "cbrt"] as const),
];

function unary(compute: (x: number) => number | bigint): MathFunction {
  return (args) => compute(args.float());
}

function binary(compute: (x: number, y: number, format: CFloat) => number): MathFunction {
  return (args, format) => compute(args.float(), args.float(), format);
}

const scale: MathFunction = (args) => ldexp(args.float(), Number(args.int()));

/** These only compute a value. */
const PURE: Readonly<Record<string, MathFunction>> = {
  ...Object.fromEntries(IN_JAVASCRIPT.map((name) => [name, unary(Math[name])])),
  exp2: unary((x) => 2 ** x),
  exp10: unary((x) => pow(10, x)),
  erf: unary(erf),
  erfc: unary(erfc),
  tgamma: unary(tgamma),
  lgamma: unary(lgamma),
  logb: unary(logb),
  ilogb: unary((x) => BigInt(Math.min(Math.max(logb(Number.isNaN(x) ? 0 : x), -(2 ** 31)), 2 ** 31 - 1))),
  round: unary(round),
  lround: unary((x) => toInteger(round(x))),
  llround: unary((x) => toInteger(round(x))),
  lrint: unary((x) => toInteger(roundHalfToEven(x))),
  llrint: unary((x) => toInteger(roundHalfToEven(x))),
  pow: binary(pow),
  atan2: binary(Math.atan2),
  hypot: binary(hypot),
  fmod: binary((x, y) => x % y),
  remainder: binary(remainder),
  fdim: binary((x, y) => (x <= y ? 0 : x - y)),
  nextafter: binary(nextafter),
  ldexp: scale,
  scalbn: scale,
  scalbln: scale,
  powi: (args, format) => powi(args.float(), Number(args.int()), format),
  fma: (args, format) => fma(args.float(), args.float(), args.float(), format),
};

const THROUGH_POINTERS: Readonly<Record<string, MathFunction>> = {
  frexp(args, _format, host) {
    const x = args.float();
    const exponent = x === 0 || !Number.isFinite(x) ? 0 : logb(x) + 1;
    writeInt(host, args.pointer(), 32, BigInt(exponent));
    return ldexp(x, -exponent);
  },
  modf(args, format, host) {
    const x = args.float();
    writeFloat(host, args.pointer(), format, Math.trunc(x));
    return Math.abs(x) === Infinity ? withSign(0, x) : x % 1;
  },
  sincos(args, format, host) {
    const x = args.float();
    writeFloat(host, args.pointer(), format, Math.sin(x));
    writeFloat(host, args.pointer(), format, Math.cos(x));
  },
};

function inBothFormats(functions: Readonly<Record<string, MathFunction>>): HostFunctions {
  const entries = Object.entries(functions).flatMap(([name, compute]): [string, HostFunction][] => [
    [name, (host, args) => compute(args, "double", host)],
    [`${name}f`, (host, args) => compute(args, "float", host)],
  ]);
  return Object.fromEntries(entries);
}

export const PURE_MATH = inBothFormats(PURE);
export const MATH: HostFunctions = { ...PURE_MATH, ...inBothFormats(THROUGH_POINTERS) };
