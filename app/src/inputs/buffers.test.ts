import type { BufferValue } from "@phiddle/engine/protocol";
import { expect, it } from "vitest";
import { contentKindOf, withContentKind, withDtype, withShape } from "./buffers.ts";

const typed: BufferValue = { dtype: "f32", shape: [3], data: [1, 2.5, 3] };
const bytes: BufferValue = { dtype: "i8", shape: [4], base64: "AQIDBA==", offset: 2 };

it("pads or cuts typed values to a new shape", () => {
  expect(withShape(typed, [2, 2]).data).toEqual([1, 2.5, 3, 0]);
  expect(withShape(typed, [2]).data).toEqual([1, 2.5]);
  expect(() => withShape(typed, [1e9])).toThrow("Choose a fill first");
});

it("reshapes bytes only to the same size", () => {
  expect(withShape(bytes, [2, 2])).toEqual({ ...bytes, shape: [2, 2] });
  expect(() => withShape(bytes, [8])).toThrow("Choose a fill first");
});

it("keeps what fits a new dtype", () => {
  expect(withDtype(typed, "i32").data).toEqual([1, 0, 3]);
  expect(withDtype(typed, "i1").data).toEqual([true, false, false]);
  const ramp: BufferValue = { dtype: "f32", shape: [4], fill: { kind: "ramp", start: 2, step: 0.5 } };
  expect(withDtype(ramp, "f64").fill).toEqual(ramp.fill);
  expect(withDtype(ramp, "i8").fill).toEqual({ kind: "ramp", start: 0, step: 1 });
});

it("replaces the contents, but not where the pointer points", () => {
  expect(withContentKind(bytes, "identity")).toEqual({
    dtype: "i8",
    shape: [4],
    offset: 2,
    fill: { kind: "identity" },
  });
});

it("starts typed values from the numbers that the buffer held", () => {
  const ramp: BufferValue = { dtype: "f32", shape: [3], fill: { kind: "ramp", start: 0.1, step: 0.1 } };
  expect(withContentKind(ramp, "values").data).toEqual([0.1, 0.2, 0.3]);
  expect(withContentKind(bytes, "values").data).toEqual([1, 2, 3, 4]);
  const identity = withContentKind({ dtype: "i1", shape: [2, 2] }, "identity");
  expect(withContentKind(identity, "values").data).toEqual([true, false, false, true]);
});

it.each(["zeros", "ones", "constant", "ramp", "identity", "random", "values"] as const)(
  "shows %s as chosen",
  (kind) => {
    expect(contentKindOf(withContentKind(typed, kind))).toBe(kind);
  },
);
