import type { JsonValue } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { formatInputs, formatResults } from "./results.ts";
import { plain } from "./terminal.ts";

const linesOf = (text) => text.trimEnd().split("\n");
const show = (value: JsonValue): string[] => linesOf(formatInputs({ args: [value], globals: {} }, ["%x"], plain));
const showTensor = (fields) =>
  linesOf(formatResults({ values: [{ kind: "tensor", name: "%x", role: "output", dtype: "f32", ...fields }] }, plain));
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
  expect(show({ dtype: "f32", shape: [32], fill })).toEqual(["%x = f32[32], all -1"]);
  expect(show({ dtype: "i8", shape: [4] })).toEqual(["%x = i8[4], all 0"]);
});

test("a scalar has the digits of its own type", () => {
  expect(showTensor({ shape: [], elements: Float32Array.of(0.1) })).toEqual(["%x = 0.1"]);
});

test("a column-major matrix is shown by rows, with its marks", () => {
  const fields = { shape: [2, 2], isColumnMajor: true, elements: Float32Array.of(1, 2, 3, 4), marks: [0, 1, 0, 0] };
  expect(showTensor(fields)).toEqual(["%x = f32[2, 2]", "       1  3", "  poison  4"]);
});

test("an output that was read shows what it started from", () => {
  const fields = { shape: [2], elements: Float32Array.of(3, 5), before: Float32Array.of(1, 2), isRead: true };
  expect(showTensor(fields)).toEqual(["%x before the run = f32[2]", "  1  2", "%x = f32[2]", "  3  5"]);
});
