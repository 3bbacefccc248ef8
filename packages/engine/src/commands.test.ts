import { expect, test } from "vitest";
import { commands } from "./index.ts";

const doubling = (flags = "") => ({
  source: `define float @f(ptr %in, ptr %out) {
    %x = load float, ptr %in
    %y = fadd ${flags} float %x, %x
    store float %y, ptr %out
    ret float %x
  }`,
  args: [
    { dtype: "f32", shape: [1], data: [1.5] },
    { dtype: "f32", shape: [1, 1] },
  ],
});

test("values come as results, outputs, then inputs", () => {
  const { values } = commands.viewRun(doubling());
  expect(values.map(({ name, role, elements }) => [name, role, elements[0]])).toEqual([
    ["result", "result", 1.5],
    ["%out", "output", 3],
    ["%in", "input", 1.5],
  ]);
});

test("the vectors of a matrix product are column-major matrices", () => {
  const { values } = commands.viewRun({
    source: `define <2 x float> @f(<6 x float> %a, <3 x float> %b) {
      %minus = fneg <6 x float> %a
      %c = call <2 x float> @llvm.matrix.multiply.v2f32.v6f32.v3f32(<6 x float> %minus, <3 x float> %b, i32 2, i32 3, i32 1)
      ret <2 x float> %c
    }`,
  });
  expect(values.map(({ shape, isColumnMajor }) => [shape, isColumnMajor])).toEqual([
    [[2, 1], true],
    [[2, 3], true],
    [[3, 1], true],
  ]);
});

test.each([
  ["internal void @helper", "kernel"],
  ["void @_ZN4core3cmp3max17h0E", "kernel"],
  ["void @_ZNKSt6vectorIiE4sizeEv", "kernel"],
  ["void @_ZN4mine3maxEv", "_ZN4mine3maxEv"],
])("after %s, the page starts at %s", (first, name) => {
  const source = `define ${first}() { ret void }\ndefine void @kernel() { ret void }`;
  expect(commands.inspect({ source }).defaultFunction).toBe(name);
});
