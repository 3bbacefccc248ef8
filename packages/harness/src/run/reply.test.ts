import { expect, test } from "vitest";
import { executeRequest } from "./execute.ts";
import { run } from "./reply.ts";

test("in MLIR, a branch on uninitialised memory is undefined behaviour", () => {
  const source = `func.func @f() -> i32 {
  %cell = memref.alloca() : memref<i1>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %total = scf.for %i = %c0 to %c3 step %c1 iter_args(%sum = %zero) -> i32 {
    %flag = memref.load %cell[] : memref<i1>
    %part = scf.if %flag -> i32 { scf.yield %zero : i32 } else { scf.yield %one : i32 }
    %next = arith.addi %sum, %part : i32
    scf.yield %next : i32
  }
  return %total : i32
}`;
  expect(run({ engine: "interpreter", source })).toMatchObject({
    status: "ub",
    diagnostics: [
      { severity: "error", line: 10, message: expect.stringContaining("uninitialised memory") },
      { severity: "note", line: 9 },
    ],
  });
});

test("arguments for a function that cannot run are answered with what is unsupported", () => {
  const source = "tt.func @f(%a: i32) -> i32 { tt.return %a : i32 }";
  expect(() => executeRequest({ source, args: [1] })).toThrow("'tt.func'");
});

test("a pointer that holds a long integer comes back with all its bits", () => {
  const source = "define { ptr } @f({ ptr } %s) { ret { ptr } %s }";
  const args = [[String(2n ** 60n + 1n)]];
  for (const engine of ["interpreter", "wasm"] as const) expect(run({ source, args, engine }).returns).toEqual(args);
});

test("an unsupported op is reported once", () => {
  const { diagnostics } = run({ source: 'func.func @f() {\n "other.op"() : () -> ()\n return\n}' });
  expect(diagnostics).toMatchObject([{ severity: "error", line: 2 }]);
});

test.each(["interpreter", "wasm"] as const)("a splat fills its array and no more, on %s", (engine) => {
  const source = `@g = constant { [3 x i16], i16 } { [3 x i16] [i16 258, i16 258, i16 258], i16 0 }
      define <4 x i16> @f() { %v = load volatile <4 x i16>, ptr @g, align 2\n ret <4 x i16> %v }`;
  expect(run({ source, engine }).returns).toEqual([[258, 258, 258, 0]]);
});

test("a program that is too large to load meets the limit, whatever its arguments", () => {
  const source = `@g = global [2000000000 x i8] zeroinitializer
      define void @f(ptr %p) { %v = load volatile i8, ptr @g\n store i8 %v, ptr %p\n ret void }`;
  expect(run({ source, args: [{ dtype: "i8", shape: [1], data: [0] }] })).toMatchObject({
    status: "limit",
    diagnostics: [{ message: expect.stringContaining("1 GB") }],
  });
});
