import { expect, it } from "vitest";
import { compare, pair } from "../../test/compare.ts";

/** `body` may use %i, %j and %k, which run over the given loops. */
function product(name, type, loops) {
  return `func.func @${name}(%a: ${type}, %b: ${type}, %c: ${type}) {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %m = memref.dim %a, %zero : ${type}
    %p = memref.dim %a, %one : ${type}
    %n = memref.dim %b, %one : ${type}
    ${loops.map((loop) => `affine.for ${loop} {`).join("\n")}
      %x = affine.load %a[%i, %k] : ${type}
      %y = affine.load %b[%k, %j] : ${type}
      %z = affine.load %c[%i, %j] : ${type}
      %xy = arith.mulf %x, %y : f32
      %sum = arith.addf %z, %xy : f32
      affine.store %sum, %c[%i, %j] : ${type}
    ${"}".repeat(loops.length)}
    return
  }\n`;
}

const PLAIN = ["%i = 0 to %m", "%j = 0 to %n", "%k = 0 to %p"];

function tiled(step, length) {
  const tile = `%k = affine_map<(t) -> (t)>(%t) to min affine_map<(t)[p] -> (t + ${length}, p)>(%t)[%p]`;
  return [`%t = 0 to %p step ${step}`, "%i = 0 to %m", tile, "%j = 0 to %n"];
}

it("passes the edge of a tile in one dimension, where a cube of that size is too long", () => {
  const against = (loops) =>
    compare(product("src", "memref<?x?xf32>", PLAIN) + product("tgt", "memref<?x?xf32>", loops));
  expect(against(tiled(600, 600)).verdict).toBe("agree");
  const { verdict, counterexample } = against(tiled(600, 599));
  expect([verdict, counterexample.args[0].shape]).toEqual(["differ", [2, 601]]);
});

it("leaves to WebAssembly what is too long to interpret", { timeout: 60_000 }, () => {
  const against = (loops) =>
    compare(product("src", "memref<200x200xf32>", PLAIN) + product("tgt", "memref<200x200xf32>", loops), {
      trials: 2,
      seconds: 50,
    });
  expect(against(tiled(64, 64))).toMatchObject({
    verdict: "agree",
    summary: expect.stringContaining("2 inputs too long to check"),
  });
  expect(against(tiled(64, 63))).toMatchObject({ verdict: "differ", difference: { kind: "value" } });
});

const ABS = pair("float (float %x, i8 %n)", "%r = call float @llvm.fabs.f32(float %x)\nret float %r", "ret float %x");

it.each([
  ["positive", "agree"],
  ["non-negative", "agree"],
  ["1e-30..2e-30", "agree"],
  ["-0.001..", "differ"],
  ["finite", "differ"],
])("holds an input to the range %s", (range, verdict) => {
  expect(compare(ABS, { ranges: { "%x": range } }).verdict).toBe(verdict);
});

it("keeps a counterexample within its ranges", () => {
  expect(compare(ABS, { ranges: { x: "-9..-7", "*": "200..210" } }).counterexample.args).toEqual([-7, -46]);
});

it.each([
  [{ y: "positive" }, "there is a range for 'y', but the inputs are %x, %n"],
  [{ n: "300.." }, "%n is of the type i8, which has no value in the range '300..'"],
])("refuses the ranges %j", (ranges, message) => {
  expect(compare(ABS, { ranges })).toMatchObject({ status: "invalid", diagnostics: [{ message }] });
});
