import { describe, expect, test } from "vitest";
import { buffer, firstError, interpret, run } from "../../../test/run.ts";

/** The body starts on line 2, and defines `%r`. */
const kernel = (body: string): string =>
  `func.func @f(%x: index, %n: index) -> index {
  ${body}
  return %r : index
}`;

const resultOf = async (body: string, x: number, n: number): Promise<number> =>
  Number((await run(kernel(body), [x, n])).returns[0]);

const apply = (expr: string): string => `%r = affine.apply affine_map<(x)[n] -> (${expr})>(%x)[%n]`;
const sumOver = (bounds: string): string => `%zero = arith.constant 0 : index
  %r = affine.for %i = ${bounds} iter_args(%sum = %zero) -> index {
    %next = arith.addi %sum, %i : index
    affine.yield %next : index
  }`;

describe("affine", () => {
  test.each([-7, 0, 7])("rounds the divisions of %i as defined", async (x) => {
    for (const [divisor, n] of [
      ["4", 4],
      ["3", 3],
      ["n", 6],
    ] as const) {
      expect(await resultOf(apply(`x floordiv ${divisor}`), x, n)).toBe(Math.floor(x / n));
      expect(await resultOf(apply(`x ceildiv ${divisor}`), x, n)).toBe(Math.ceil(x / n) + 0);
      expect(await resultOf(apply(`x mod ${divisor}`), x, n)).toBe(x - n * Math.floor(x / n));
    }
  });

  test.each([
    ["a minimum", "%r = affine.min affine_map<(x)[n] -> (x, n - 20, 3)>(%x)[%n]", -10],
    ["a maximum", "%r = affine.max affine_map<(x)[n] -> (x, -n, 3)>(%x)[%n]", 7],
    ["a loop with a step", sumOver("-2 to %n step 3"), 10],
    ["an empty loop", sumOver("%n to %x"), 0],
    ["max and min bounds", sumOver("max affine_map<(x) -> (x, 2)>(%x) to min affine_map<()[n] -> (n, 9)>()[%n]"), 15],
    ["linearize_index", "%r = affine.linearize_index [%x, %n, %x] by (20, %n) : index", 1507],
    [
      "delinearize_index",
      `%d:3 = affine.delinearize_index %n into (9, 2, 3) : index, index, index
       %r = affine.linearize_index [%d#0, %d#1, %d#2] by (10, 10) : index`,
      111,
    ],
    [
      "an if",
      `%r = affine.if affine_set<(x)[n] : (n - x >= 0, x mod 2 == 0)>(%x)[%n] -> index {
         affine.yield %x : index
       } else {
         affine.yield %n : index
       }`,
      10,
    ],
    [
      "a parallel reduction",
      `%r = affine.parallel (%i, %j) = (max(1, %x - 9), 0) to (3, min(symbol(%n), 5)) step (1, 7 floordiv 2 - 1) reduce ("addi") -> index {
         %v = affine.apply affine_map<(i, j) -> (10 * i + j)>(%i, %j)
         affine.yield %v : index
       }`,
      102,
    ],
    [
      "a parallel of no dimensions",
      '%r = affine.parallel () = () to () reduce ("muli") -> index { affine.yield %x : index }',
      7,
    ],
  ])("runs %s", async (_, body, expected) => {
    expect(await resultOf(body, 7, 10)).toBe(expected);
  });

  test.each([
    ["addf", "f32", "0"],
    ["mulf", "f32", "1"],
    ["maximumf", "f32", "-inf"],
    ["andi", "i32", "-1"],
  ])("reduces no iterations by %s as mlir-runner does", async (kind, type, printed) => {
    const source = `func.func @f(%x: ${type}) {
      %r = affine.parallel (%i) = (0) to (0) reduce ("${kind}") -> ${type} { affine.yield %x : ${type} }
      vector.print %r : ${type}
      return
    }`;
    expect((await run(source, [3])).stdout).toBe(`${printed}\n`);
  });

  test("loads and stores elements and vectors", async () => {
    const source = `func.func @f(%A: memref<2x4xi32>) {
      affine.for %i = 0 to 4 {
        affine.prefetch %A[0, %i + 9], read, locality<3>, data : memref<2x4xi32>
        %v = affine.load %A[0, 3 - %i] : memref<2x4xi32>
        affine.store %v, %A[1, %i] : memref<2x4xi32>
      }
      %tile = affine.vector_load %A[0, 2] : memref<2x4xi32>, vector<2x2xi32>
      affine.vector_store %tile, %A[0, 0] : memref<2x4xi32>, vector<2x2xi32>
      return
    }`;
    const { args } = await run(source, [buffer("i32", [2, 4], [1, 2, 3, 4, 0, 0, 0, 0])]);
    expect(args[0]).toMatchObject({ data: [3, 4, 3, 4, 2, 1, 2, 1] });
  });

  test.each([
    [apply("x mod n"), "divisor must be positive, but is 0"],
    [
      "%A = memref.alloca() : memref<4xindex> %r = affine.load %A[%x - 3] : memref<4xindex>",
      "subscript 4 in dimension 0 of '%A'",
    ],
  ])("reports what is undefined in %s", async (body, message) => {
    const { status, diagnostics } = await interpret(kernel(body), [7, 0]);
    expect(status).toBe("ub");
    expect(diagnostics[0]).toMatchObject({ line: 2, message: expect.stringContaining(message) });
  });

  test.each([
    [
      `%A = memref.alloca() : memref<4xindex>
       affine.for %i = 0 to 4 { %k = affine.load %A[%i] : memref<4xindex> affine.store %x, %A[%k] : memref<4xindex> }
       ${apply("x")}`,
      "operand cannot be used as a dimension id",
    ],
    [apply("x, n"), "mapping must produce one value"],
    [sumOver("affine_map<() -> (0, 1)>() to 4"), "requires 'max' prefix"],
    [`affine.for %i = 0 to 4 { affine.for %j = 0 to %i {} } ${apply("x")}`, "operand cannot be used as a symbol"],
    ["%r = affine.for %i = 0 to 4 iter_args(%a = %x) -> index {}", "same number of results as the yield operands"],
    ["%r = affine.for %i = 0 to 4 iter_args(%a = %x) -> index { affine.yield %r : index }", "does not dominate"],
    ['%r = "affine.for"() : () -> index', "requires attribute 'operandSegmentSizes'"],
  ])("rejects %s", async (body, message) => {
    expect(await firstError(kernel(body))).toContain(message);
  });
});
