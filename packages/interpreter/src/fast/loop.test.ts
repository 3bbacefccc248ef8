// The fast operations against the general path, on the edge values of each type.
import { floatFromBits, floatToBits } from "@phiddle/ir";
import { describe, expect, test } from "vitest";
import { withoutFastPaths } from "../../test/general.ts";
import { invocationOf, programOf, resultOf } from "../../test/run.ts";
import { interpret } from "../index.ts";

const INTEGERS = ["i1", "i13", "i32", "i64"];

const SMALL_FLOATS = [0, -0, 0.5, -0.75, 1, -3.5, 200.9, -129];
const EXTREME_FLOATS = [2 ** 31, 2 ** 40 + 2 ** 20, -(2 ** 63), 1e30, Infinity, NaN];
/** These tell the two halves of an `i64` apart. The last rounds wrongly to a float by way of a double. */
const LONGS = [33n, 0x80000000n, 0xffffffffn, 3n << 33n, -(5n << 40n), 0x9e3779b97f4a7c15n, 0x1000001000000001n];

const isFloat = (type: string) => type === "float" || type === "double";

function samplesOf(type: string): bigint[] {
  if (isFloat(type)) return [...SMALL_FLOATS, ...EXTREME_FLOATS].map((value) => floatToBits(type, value));
  const width = Number(type.slice(1));
  const top = 1n << BigInt(width - 1);
  const values = [0n, 1n, 2n, 3n, -1n, -6n, BigInt(width - 1), BigInt(width), top, top - 1n, top >> 1n];
  return [...new Set([...values, ...(width === 64 ? LONGS : [])].map((value) => BigInt.asUintN(width, value)))];
}

/** A float as a number, so that all NaNs are equal. */
const valueOf = (type: string, result: bigint | string) =>
  isFloat(type) && typeof result === "bigint" ? floatFromBits(type, result) : result;

/** `instruction` is on `%x` and `%y`. */
function expectAgreement(from: string, to: string, arity: number, instruction: string): void {
  const text = `define ${to} @main(${from} %x, ${from} %y) {\n %r = ${instruction}\n ret ${to} %r\n}`;
  const [fast, general] = [programOf(text), withoutFastPaths(programOf(text))];
  for (const x of samplesOf(from)) {
    for (const y of arity === 1 ? [0n] : samplesOf(from)) {
      const [got, wanted] = [fast, general].map((program) => resultOf(interpret(program, invocationOf(x, y))));
      if (got !== wanted) expect(valueOf(to, got!), `${instruction} of ${x}, ${y}`).toBe(valueOf(to, wanted!));
    }
  }
}

const withFlags = (ops: string[], flags: string[]) => ops.flatMap((op) => flags.map((flag) => `${op} ${flag}`));
const call = (name: string, type: string, ...args: string[]) =>
  `call ${type} @llvm.${name}(${args.map((arg) => (arg.includes(" ") ? arg : `${type} ${arg}`)).join(", ")})`;

describe.each(INTEGERS)("%s", (type) => {
  test("arithmetic", () => {
    const ops = [
      ...withFlags(["add", "sub", "mul", "shl"], ["", "nsw", "nuw", "nuw nsw"]),
      ...withFlags(["lshr", "ashr", "udiv", "sdiv"], ["", "exact"]),
      ...["urem", "srem", "and", "or", "or disjoint", "xor"],
    ];
    for (const op of ops) expectAgreement(type, type, 2, `${op} ${type} %x, %y`);
  });

  test("comparisons", () => {
    for (const predicate of ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge", "samesign ult"]) {
      expectAgreement(type, "i1", 2, `icmp ${predicate} ${type} %x, %y`);
    }
  });

  test("branches on comparisons", () => {
    const choice = "br i1 %r, label %yes, label %no\nno:\n ret i1 false\nyes:";
    for (const predicate of ["ne", "slt", "samesign uge"]) {
      expectAgreement(type, "i1", 2, `icmp ${predicate} ${type} %x, %y\n ${choice}`);
    }
  });

  test("intrinsics", () => {
    for (const name of ["smin", "smax", "umin", "umax"]) expectAgreement(type, type, 2, call(name, type, "%x", "%y"));
    for (const name of ["fshl", "fshr"]) {
      expectAgreement(type, type, 2, call(name, type, "%x", "%y", "1"));
    }
    for (const name of ["abs", "ctlz"]) {
      for (const flag of ["i1 true", "i1 false"]) expectAgreement(type, type, 1, call(name, type, "%x", flag));
    }
    expectAgreement(type, type, 1, call("ctpop", type, "%x"));
  });

  test("casts", () => {
    const cast = (op: string, from: string, to: string) => expectAgreement(from, to, 1, `${op} ${from} %x to ${to}`);
    for (const wider of INTEGERS.slice(INTEGERS.indexOf(type) + 1)) {
      for (const op of ["sext", "zext", "zext nneg"]) cast(op, type, wider);
      for (const op of ["trunc", "trunc nuw", "trunc nsw"]) cast(op, wider, type);
    }
    for (const float of ["float", "double"]) {
      for (const op of ["sitofp", "uitofp", "uitofp nneg"]) cast(op, type, float);
      for (const op of ["fptosi", "fptoui"]) cast(op, float, type);
    }
  });
});

test.each(["float", "double"])("%s", (type) => {
  for (const op of withFlags(["fadd", "fsub", "fmul", "fdiv"], ["", "nnan", "ninf"])) {
    expectAgreement(type, type, 2, `${op} ${type} %x, %y`);
  }
  for (const predicate of ["oeq", "one", "olt", "oge", "ord", "uno", "une", "ugt", "ule", "ninf olt"]) {
    expectAgreement(type, "i1", 2, `fcmp ${predicate} ${type} %x, %y`);
  }
  for (const name of ["minnum", "maxnum", "minimum", "maximum"]) {
    expectAgreement(type, type, 2, call(name, type, "%x", "%y"));
  }
  for (const name of ["fabs", "sqrt", "floor", "ceil", "trunc"]) expectAgreement(type, type, 1, call(name, type, "%x"));
  expectAgreement(type, type, 1, `fneg ${type} %x`);
});
