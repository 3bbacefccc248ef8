import { expect, test } from "vitest";
import { interpret, run } from "../../../test/run.ts";
import { functionOf, type Case } from "../../../test/single-op.ts";

const NAMES = [
  "sin",
  "cos",
  "tan",
  "asin",
  "acos",
  "atan",
  "sinh",
  "cosh",
  "tanh",
  "asinh",
  "atanh",
  "exp",
  "expm1",
  "log",
  "log2",
  "log10",
  "log1p",
  "cbrt",
  "sqrt",
  "ceil",
  "floor",
  "trunc",
] as const;

test.each(NAMES)("%s is the function of that name", async (name) => {
  const { returns } = await run(functionOf(`math.${name} %a : vector<2xf32>`, "vector<2xf32> -> vector<2xf32>"), [
    [0.25, 0.75],
  ]);
  expect(returns).toEqual([[0.25, 0.75].map((x) => expect.closeTo(Math[name](x), 6))]);
});

const CLASSES = ["nan", "-inf", 0, 2 ** -140, -1];

test.each([
  ["isnan", [1, 0, 0, 0, 0]],
  ["isinf", [0, 1, 0, 0, 0]],
  ["isfinite", [0, 0, 1, 1, 1]],
  ["isnormal", [0, 0, 0, 0, 1]],
])("%s knows each class", async (name, flags) => {
  const source = functionOf(`math.${name} %a : vector<5xf32>`, "vector<5xf32> -> vector<5xi1>");
  expect((await run(source, [CLASSES])).returns).toEqual([flags.map(Boolean)]);
});

test.each<Case>([
  ["math.abs %a : f32", "f32 -> f32", [-2], [2]],
  ["math.absi %a : i8", "i8 -> i8", [-128], [-128]],
  ["math.ctlz %a : i16", "i16 -> i16", [0], [16]],
  ["math.round %a : f32", "f32 -> f32", [-2.5], [-3]],
  ["math.roundeven %a : f32", "f32 -> f32", [-2.5], [-2]],
  ["rsqrt %a : f64", "f64 -> f64", [16], [0.25]],
  ["math.erf %a : f16", "f16 -> f16", [1], [0.8427734375]],
  ["math.expm1 %a : f64", "f64 -> f64", [1e-20], [1e-20]],
  ["math.sincos %a : f64", "f64 -> f64, f64", [0], [0, 1]],
  ["math.powf %a, %b : f32", "f32, f32 -> f32", [9, 0.5], [3]],
  ["math.fma %a, %a, %b : f32", "f32, f32 -> f32", [4097, -16785408], [1]],
  ["math.clampf %a to [%b, %c] : f32", "f32, f32, f32 -> f32", [-5, 1, 2], [1]],
  ["math.clampf %a to [%b, %c] : f32", "f32, f32, f32 -> f32", [1.5, 1, 2], [1.5]],
  ["math.fpowi %a, %b : f32, i8", "f32, i8 -> f32", [2, -3], [0.125]],
  ["math.fpowi %a, %b : f64, i64", "f64, i64 -> f64", [-1, 2 ** 40], [1]],
  ["math.fpowi %a, %b : f64, i64", "f64, i64 -> f64", [-2, -3], [-0.125]],
  ["math.ipowi %a, %b : i1", "i1, i1 -> i1", [true, true], [true]],
  [
    "math.ipowi %a, %b : vector<6xi32>",
    "vector<6xi32>, vector<6xi32> -> vector<6xi32>",
    [
      [3, 0, 2, -1, -1, 2],
      [5, 0, -1, -3, -4, 32],
    ],
    [[243, 1, 0, -1, 1, 0]],
  ],
])("%s on %s of %j", async (op, signature, args, returns) => {
  expect((await run(functionOf(op, signature), args)).returns).toEqual(returns);
});

test("a function may have the name of the C function that its op needs", async () => {
  const source = functionOf("math.cbrt %a : f64", "f64 -> f64").replace("@f", "@cbrt");
  expect((await run(source, [27])).returns).toEqual([3]);
});

test("clampf is poison where its bounds are the wrong way round", async () => {
  const source = functionOf("math.clampf %a to [%b, %c] : f32", "f32, f32, f32 -> f32");
  expect((await interpret(source, [1.5, 2, 1])).returns).toEqual(["poison"]);
});
