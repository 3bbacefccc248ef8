import { describe, expect, it } from "vitest";
import { DataLayout } from "./layout.ts";
import { arrayType, F64, I1, I16, I64, I8, intType, pointerType, structType, type Type, vectorType } from "../types.ts";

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

  // The sizes of a pointer and of `{i8, i64}`, `{i8, double}` and `{i8, <2 x i64>}`, as `opt` 22 folds them.
  it.each([
    ["unknown-unknown-unknown", [8, 12, 16, 32]],
    ["i686-pc-linux-gnu", [4, 12, 12, 32]],
    ["i686-pc-windows-msvc", [4, 16, 16, 32]],
    ["x86_64-unknown-linux-gnux32", [4, 16, 16, 32]],
    ["arm64_32-apple-watchos", [4, 16, 16, 32]],
    ["armv7-unknown-linux-gnueabihf", [4, 16, 16, 24]],
    ["armv7-apple-ios", [4, 12, 12, 20]],
    ["thumbv7m-apple-darwin", [4, 16, 16, 24]],
    ["mips64el-unknown-linux-gnuabin32", [4, 16, 16, 32]],
    ["avr", [2, 9, 9, 32]],
    ["msp430", [2, 10, 10, 32]],
  ])("falls back on the triple %s", (triple, sizes) => {
    const layout = new DataLayout("", triple);
    const padded = [I64, F64, vectorType(2, I64)].map((type) => layout.allocSize(structType([I8, type])));
    expect([layout.pointerSize, ...padded]).toEqual(sizes);
  });

  it("knows a triple's byte order and address spaces", () => {
    const isBigEndian = (triple: string): boolean => new DataLayout("", triple).isBigEndian;
    expect(["s390x", "armv7eb", "mips64", "mips64el", "ppc64le"].map(isBigEndian)).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
    const amdgcn = new DataLayout("", "amdgcn-amd-amdhsa");
    expect([1, 3, 7].map((space) => amdgcn.allocSize(pointerType(space)))).toEqual([8, 4, 32]);
    expect(Object.fromEntries(amdgcn.addressSpaces)).toEqual({ A: 5, G: 1 });
  });

  it("is unknown only for an unknown triple with no layout beside it", () => {
    expect(["", "e"].map((text) => new DataLayout(text, "z80-unknown-none").isUnknown)).toEqual([true, false]);
  });
});
