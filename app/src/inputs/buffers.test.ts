import { type BufferValue, partsOf } from "@phiddle/protocol";
import { expect, it } from "vitest";
import {
  asInferred,
  contentKindOf,
  spliceEntries,
  withContentKind,
  withDtype,
  withEntry,
  withShape,
} from "./buffers.ts";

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

it("converts the user's numbers to a new dtype, or else refuses it", () => {
  expect(withDtype(typed, "f64").buffer.data).toEqual([1, 2.5, 3]);
  expect(() => withDtype(typed, "i32")).toThrow("'2.5'");
  const file = withDtype(bytes, "f32").buffer;
  expect(file).toMatchObject({
    dtype: "f32",
    offset: 2,
    base64: btoa(String.fromCharCode(...new Uint8Array(Float32Array.of(1, 2, 3, 4).buffer))),
  });
  expect(withDtype(file, "i8").buffer).toEqual(bytes);
  expect(() => withDtype(bytes, "i1")).toThrow("Element [1]: 2 does not fit in i1");

  const ramp: BufferValue = { dtype: "f32", shape: [4], fill: { kind: "ramp", start: 2, step: 0.5 } };
  expect(withDtype(ramp, "f64").buffer.fill).toEqual(ramp.fill);
  expect(() => withDtype(ramp, "i8")).toThrow("i8 cannot hold");
  expect(withDtype(asInferred(ramp) as BufferValue, "i8").buffer).toMatchObject({
    fill: { kind: "ramp", start: 0, step: 1 },
    only: ["dtype", "contents"],
  });
});

it("leaves the size open until a shape or values are given", () => {
  const filled = withContentKind(asInferred(typed) as BufferValue, "ones");
  expect(partsOf(filled)).toEqual(["contents"]);
  expect(partsOf(withShape(filled, [8]))).toBeUndefined();
  expect(partsOf(withContentKind(filled, "values"))).toBeUndefined();
});

it("sets only the entries of a table that change or move", () => {
  const table = asInferred({ dtype: "ptr", shape: [3], data: [typed, bytes, "null"] }) as BufferValue;
  expect(partsOf(withEntry(table, 1, "null"))).toEqual([1]);
  expect(spliceEntries(table, 3, 0, typed)).toMatchObject({ shape: [4], only: ["shape", 3] });
  expect(spliceEntries(table, 1, 1)).toMatchObject({ data: [typed, "null"], only: ["shape", 1] });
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
