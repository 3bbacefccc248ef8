// <math.h>, for `double` and `float`. The commonest functions are operations of the IR. Any other `float`
// function is computed in doubles, and the engine rounds its result.
import {
  BINARY_ELEMENTARY_OPS,
  F32,
  F64,
  functionType,
  type FunctionType,
  tabulate,
  evaluateElementary,
  floatFromBits,
  floatToBits,
  UNARY_ELEMENTARY_OPS,
} from "@phiddle/ir";
import type { Arguments, Host, HostFunction, HostResult, Pointer } from "../../host.ts";
import { type HostFunctions, writeInt } from "../c-data.ts";
import { type CFloat, fma, isNegative, ldexp, logb, withSign } from "./exact.ts";
import { erfc, lgamma, tgamma } from "./special-functions.ts";

type MathFunction = (args: Arguments, format: CFloat, host: Host) => HostResult;

const round = (x: number): number => withSign(Math.round(Math.abs(x)), x);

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

const ilogb = (x: number): number => Math.min(Math.max(logb(Number.isNaN(x) ? 0 : x), -(2 ** 31)), 2 ** 31 - 1);

function writeFloat(host: Host, to: Pointer, format: CFloat, value: number): void {
  writeInt(host, to, format === "float" ? 32 : 64, floatToBits(format, value));
}

const IN_JAVASCRIPT = ["tan", "asin", "acos", "sinh", "cosh", "asinh", "acosh", "atanh", "cbrt"] as const;

type Numeric = (...args: number[]) => number;

/** The functions from floats to a float, for each format. The count of their parameters is that of the C function's. */
const numericFunctions = (format: CFloat): Readonly<Record<string, Numeric>> => ({
  ...Object.fromEntries(IN_JAVASCRIPT.map((name) => [name, Math[name]])),
  ...Object.fromEntries(UNARY_ELEMENTARY_OPS.map((op) => [op, (x: number) => evaluateElementary(op, format, x)])),
  ...Object.fromEntries(
    BINARY_ELEMENTARY_OPS.map((op) => [op, (x: number, y: number) => evaluateElementary(op, format, x, y)]),
  ),
  exp10: (x) => evaluateElementary("pow", "double", 10, x),
  erfc,
  tgamma,
  lgamma,
  logb,
  round,
  fmod: (x, y) => x % y,
  remainder,
  fdim: (x, y) => (x <= y ? 0 : x - y),
  nextafter: (x, y) => nextafter(x, y, format),
  fma: (x, y, z) => fma(x, y, z, format),
});

const NUMERIC = new Map([
  ...Object.entries(numericFunctions("double")).map(([name, compute]) => [name, { type: F64, compute }] as const),
  ...Object.entries(numericFunctions("float")).map(([name, compute]) => [`${name}f`, { type: F32, compute }] as const),
]);

/** The function itself, if it is declared as C has it. WebAssembly calls that with nothing in between. */
export function numericFunction(name: string, declared: FunctionType): Numeric | undefined {
  const known = NUMERIC.get(name);
  if (!known) return undefined;
  const params = tabulate(known.compute.length, () => known.type);
  return declared === functionType(known.type, params) ? known.compute : undefined;
}

function readingArguments(compute: Numeric): HostFunction {
  if (compute.length === 1) return (_host, args) => compute(args.float());
  if (compute.length === 2) return (_host, args) => compute(args.float(), args.float());
  return (_host, args) => compute(args.float(), args.float(), args.float());
}

const scale: MathFunction = (args) => ldexp(args.float(), Number(args.int()));

const WITH_INTEGERS: Readonly<Record<string, MathFunction>> = {
  ilogb: (args) => BigInt(ilogb(args.float())),
  ldexp: scale,
  scalbn: scale,
  scalbln: scale,
  powi: (args, format) => powi(args.float(), Number(args.int()), format),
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
    writeFloat(host, args.pointer(), format, evaluateElementary("sin", format, x));
    writeFloat(host, args.pointer(), format, evaluateElementary("cos", format, x));
  },
};

function inBothFormats(functions: Readonly<Record<string, MathFunction>>): HostFunctions {
  const entries = Object.entries(functions).flatMap(([name, compute]): [string, HostFunction][] => [
    [name, (host, args) => compute(args, "double", host)],
    [`${name}f`, (host, args) => compute(args, "float", host)],
  ]);
  return Object.fromEntries(entries);
}

/** These only compute a value. */
export const PURE_MATH: HostFunctions = {
  ...Object.fromEntries([...NUMERIC].map(([name, { compute }]) => [name, readingArguments(compute)])),
  ...inBothFormats(WITH_INTEGERS),
};
export const MATH: HostFunctions = { ...PURE_MATH, ...inBothFormats(THROUGH_POINTERS) };
