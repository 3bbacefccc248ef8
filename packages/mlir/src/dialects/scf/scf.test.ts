import { describe, expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../../../test/run.ts";

/** The body starts on line 2, and defines `%r`. */
const kernel = (body: string): string =>
  `func.func @f(%c0: index, %c1: index, %c5: index, %yes: i1) -> index {
  ${body}
  return %r : index
}`;
const ARGS = [0, 1, 5, 1];

const ADD = "{ ^bb0(%a: index, %b: index): %s = arith.addi %a, %b : index scf.reduce.return %s : index }";
const parallel = (reduce: string): string =>
  `%r = scf.parallel (%i, %j) = (%c0, %c1) to (%c5, %c5) step (%c1, %c1) init (%c5) -> index { ${reduce} }`;
const countBytes = (keyword: string): string => `%from = arith.constant 100 : i8
  %to = arith.constant 200 : i8
  %by = arith.constant 30 : i8
  %r = scf.for ${keyword} %i = %from to %to step %by iter_args(%n = %c0) -> index : i8 {
    %next = arith.addi %n, %c1 : index
    scf.yield %next : index
  }`;
const choose = (value: string): string => `%r = scf.index_switch ${value} -> index
  case 5 { scf.yield %c1 : index }
  case 0 { scf.yield %c0 : index }
  default { scf.yield %c5 : index }`;

describe("scf", () => {
  test.each([
    [
      "a loop whose values trade places",
      `%r, %other = scf.for %i = %c0 to %c5 step %c1 iter_args(%a = %c1, %b = %c1) -> (index, index) {
         %sum = arith.addi %a, %b : index
         scf.yield %b, %sum : index, index
       }`,
      8,
    ],
    ["an unsigned loop", countBytes("unsigned"), 4],
    ["a signed loop", countBytes(""), 0],
    [
      "an empty loop",
      "%r = loop.for %i = %c5 to %c1 step %c1 iter_args(%a = %c1) -> index { loop.yield %i : index }",
      1,
    ],
    ["an if", "%r = scf.if %yes -> index { scf.yield %c5 : index } else { scf.yield %c0 : index }", 5],
    ["a case", choose("%c5"), 1],
    ["a default", choose("%c1"), 5],
    [
      "a while",
      `%r = scf.while (%a = %c1) : (index) -> index {
         %more = arith.cmpi slt, %a, %c5 : index
         %twice = arith.addi %a, %a : index
         scf.condition(%more) %twice : index
       } do {
       ^bb0(%b: index):
         scf.yield %b : index
       }`,
      16,
    ],
    [
      "a region of several blocks",
      `%r = scf.execute_region -> index {
         cf.cond_br %yes, ^second, ^first
       ^first:
         scf.yield %c1 : index
       ^second:
         scf.yield %c5 : index
       }`,
      5,
    ],
    ["a parallel reduction", parallel(`scf.reduce(%j : index) ${ADD}`), 55],
    ["an old parallel reduction", parallel(`scf.reduce(%i) : index ${ADD} scf.yield`), 45],
  ])("runs %s", async (_, body, expected) => {
    expect(Number((await run(kernel(body), ARGS)).returns[0])).toBe(expected);
  });

  test("runs each thread of a forall", async () => {
    const source = `func.func @f(%A: memref<2x3xi32>, %n: index, %v: i32) {
      scf.forall (%i, %j) = (1, 0) to (2, %n) step (1, 2) {
        memref.store %v, %A[%i, %j] : memref<2x3xi32>
      }
      return
    }`;
    const { args } = await run(source, [buffer("i32", [2, 3], [0, 0, 0, 0, 0, 0]), 3, 7]);
    expect(args[0]).toMatchObject({ data: [0, 0, 0, 7, 0, 7] });
  });

  test.each([
    "scf.for %i = %c0 to %c5 step %c0 {}",
    "scf.for %i = %c5 to %c5 step %c0 {}",
    "scf.parallel (%i, %j) = (%c0, %c0) to (%c0, %c5) step (%c1, %c0) {}",
    "scf.forall (%i, %j) = (0, 0) to (0, 5) step (1, %c0) {}",
  ])("reports the step of zero in %s", async (loop) => {
    const { status, diagnostics } = await interpret(kernel(`${loop} ${choose("%c0")}`), ARGS);
    expect(status).toBe("ub");
    expect(diagnostics[0]).toMatchObject({ line: 2, message: expect.stringContaining("must be positive, but is 0") });
  });

  test.each([
    ["%r = scf.if %yes -> index { scf.yield %c5 : index }", "must have an else block if defining values"],
    [choose("%c0").replace("case 0", "case 5"), "has duplicate case value: 5"],
    [parallel(""), "do not match the result types"],
    ["%r = scf.execute_region -> index { scf.condition(%yes) }", "expects parent op 'scf.while'"],
    [
      `%r = scf.execute_region -> index {
         cf.cond_br %yes, ^first, ^second
       ^first:
         %a = arith.addi %c1, %c1 : index
         cf.br ^second
       ^second:
         scf.yield %a : index
       }`,
      "dominate",
    ],
  ])("rejects %s", async (body, message) => {
    expect(await firstError(kernel(body))).toContain(message);
  });
});
