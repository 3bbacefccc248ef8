import type { JsonValue } from "@phiddle/engine/protocol";
import { expect, test } from "vitest";
import { formatInputs, formatResults } from "./results.ts";
import { plain } from "./terminal.ts";

const show = (value: JsonValue, format = formatResults): string[] =>
  format({ status: "ok", diagnostics: [], names: ["%x"], args: [value] }, plain)
    .trimEnd()
    .split("\n");
const ramp = (length: number): number[] => Array.from({ length }, (_, index) => index);

test("a matrix is aligned, and floats have the fewest digits that give them back", () => {
  const data = [Math.fround(0.1), "nan", -2.5, Math.fround(1 / 3)];
  expect(show({ dtype: "f32", shape: [2, 2], data })).toEqual([
    "%x = f32[2, 2]",
    "   0.1         nan",
    "  -2.5  0.33333334",
  ]);
});

test("a half has no more digits than tell it from its neighbours", () => {
  expect(show({ dtype: "f16", shape: [2], data: [0.0999755859375, 2048] })).toEqual(["%x = f16[2]", "  0.1  2048"]);
});

test("a large tensor shows its edges", () => {
  const lines = show({ dtype: "i32", shape: [2, 3, 20, 100], data: ramp(12_000) });
  expect(lines).toHaveLength(18);
  expect(lines[2]).toBe("     0     1     2     3  …    96    97    98    99");
  expect(lines[10]).toBe("  [1, 2, :, :]");
  expect(lines.at(-1)).toBe("  11900  11901  11902  11903  …  11996  11997  11998  11999");
});

test("a pointer table shows each of its buffers", () => {
  const table: JsonValue = { dtype: "ptr", shape: [2], data: [{ dtype: "i8", shape: [], data: [7] }, "null"] };
  expect(show(table)).toEqual(["%x = ptr[2]", "%x[0] = i8[]", "  7", "%x[1] = null"]);
});

test("vectors and structs stay on one line", () => {
  expect(show([[1, "poison"], true])).toEqual(["%x = [[1, poison], true]"]);
});

test("a buffer that is given by a rule says what it holds", () => {
  const fill = { kind: "constant", value: -1 };
  expect(show({ dtype: "f32", shape: [32], fill }, formatInputs)).toEqual(["%x = f32[32], all -1"]);
  expect(show({ dtype: "i8", shape: [4] }, formatInputs)).toEqual(["%x = i8[4], all 0"]);
});

test("a result's second pointer into a buffer is not taken for zeros", () => {
  const data = [
    { dtype: "i8", shape: [2], data: [7, 8] },
    { dtype: "i8", shape: [2], offset: 2 },
  ];
  expect(show({ dtype: "ptr", shape: [2], data }).at(-1)).toBe("%x[1] = i8[2] + 2 bytes, shown above");
});
