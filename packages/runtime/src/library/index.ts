// The functions that a program may call without defining them.
import { type IrFunction, OWN_PREFIX } from "@phiddle/ir";
import type { HostFunction } from "../host.ts";
import { COMPLEX } from "./math/complex.ts";
import { CTYPE } from "./c/ctype.ts";
import { CXX, findCxxFunction } from "./cxx/support.ts";
import { CXX_HASH } from "./cxx/hash.ts";
import { CXX_LIST } from "./cxx/list.ts";
import { CXX_STRING } from "./cxx/string.ts";
import { CXX_TREE } from "./cxx/tree.ts";
import { mangled } from "./demangled.ts";
import { HEAP } from "./c/heap.ts";
import { MATH, numericFunction, PURE_MATH } from "./math/math.ts";
import { MLIR_RUNNER } from "./mlir-runner.ts";
import { PARSE_NUMBERS } from "./c/parse-numbers.ts";
import { PROCESS } from "./c/process.ts";
import { RANDOM } from "./c/random.ts";
import { findRustFunction, RUST } from "./rust.ts";
import { STDIO } from "./c/stdio.ts";
import { STRING } from "./c/string.ts";

const LIBRARIES = [
  STDIO,
  RANDOM,
  HEAP,
  PROCESS,
  PARSE_NUMBERS,
  STRING,
  CTYPE,
  MATH,
  COMPLEX,
  CXX,
  CXX_HASH,
  CXX_LIST,
  CXX_STRING,
  CXX_TREE,
  RUST,
  MLIR_RUNNER,
];
const FUNCTIONS = new Map(LIBRARIES.flatMap((library) => Object.entries(library)));

/** Without what we, glibc's headers or Apple's put around a function's name. */
function plainName(symbol: string): string {
  if (symbol.startsWith(OWN_PREFIX)) return symbol.slice(OWN_PREFIX.length);
  return symbol.startsWith("\u0001_") ? symbol.slice(2) : symbol.replace(/^__isoc23_|_unlocked$/, "");
}

export function findHostFunction(symbol: string): HostFunction | undefined {
  const name = mangled(plainName(symbol));
  return FUNCTIONS.get(name) ?? findCxxFunction(name) ?? findRustFunction(name);
}

export const findNumericFunction = ({ name, type }: IrFunction): ((...args: number[]) => number) | undefined =>
  numericFunction(plainName(name), type);

/** Why a call stops the run, when its callee has no body and is no host function. */
export const unknownCalleeText = (symbol: string): string =>
  `'@${symbol}' is only declared, and is not a function that Phiddle provides`;

export const isPureHostFunction = (symbol: string): boolean => Object.hasOwn(PURE_MATH, plainName(symbol));
