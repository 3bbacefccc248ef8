import { describe, expect, it } from "vitest";
import { DataLayout } from "./layout.ts";
import { arrayType, F64, I1, I16, I64, I8, intType, pointerType, structType, vectorType, type Type } from "./types.ts";

describe("DataLayout", () => {
  // Each row ends with the size in an array, the alignment and the preferred alignment that LLVM 22 gives.
  it.each<[string, Type, number[]]>([
    ["", I64, [8, 4, 8]],
    ["", intType(24), [4, 4, 4]],
    ["", intType(129), [20, 4, 8]],
    ["", vectorType(27, F64), [256, 256, 256]],
    ["", vectorType(9, I1), [2, 2, 2]],
    ["", structType([I8, I64]), [12, 4, 8]],
    ["", structType([I8, I64], true), [9, 1, 8]],
    ["", arrayType(3, I16), [6, 2, 2]],
    ["i64:64", structType([I8, I64]), [16, 8, 8]],
    ["p1:16:16", pointerType(1), [2, 2, 2]],
    ["p:32:32", pointerType(7), [4, 4, 4]],
  ])("lays out, under %j, row %#", (text, type, expected) => {
    const layout = new DataLayout(text);
    expect([layout.allocSize(type), layout.alignOf(type), layout.preferredAlignOf(type)]).toEqual(expected);
  });

  it("pads fields", () => {
    const type = structType([I8, I16, I8, F64]);
    expect([0, 1, 2, 3].map((field) => new DataLayout().offsetOf(type, field))).toEqual([0, 2, 4, 8]);
  });

  it("falls back on the triple", () => {
    expect(new DataLayout(undefined, "wasm32-unknown-unknown").pointerSize).toBe(4);
    expect(new DataLayout(undefined, "s390x-ibm-linux").isBigEndian).toBe(true);
  });
});
