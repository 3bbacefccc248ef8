import { describe, expect, it } from "vitest";
import { fitShape, readBuffer, scalarsOf, writeCsv, writeNpy, type NumberDtype } from "./index.ts";

function load(name: string, contents: string | Uint8Array, dtype: NumberDtype, shape: number[], type = "ptr") {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  const { buffer, warnings } = readBuffer(name, bytes, { type, buffer: { dtype, shape } });
  return { buffer, dtype: buffer.dtype, shape: buffer.shape, data: scalarsOf(buffer), warning: warnings.join(" ") };
}

const read = (name: string, contents: string | Uint8Array, dtype: NumberDtype, shape: number[]) =>
  scalarsOf(fitShape(load(name, contents, dtype, shape).buffer, shape));

function npy(descr: string, order: string, shape: string, data: ArrayBufferView) {
  const header = `{'descr': '${descr}', 'fortran_order': ${order}, 'shape': (${shape}), }`.padEnd(117) + "\n";
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header}`, "latin1"), new Uint8Array(data.buffer)]);
}

describe("CSV", () => {
  it.each([
    "1234.5,-2\n0.25,4\n",
    "\ufeff1234.5,-2\r\n0.25,4\r\n",
    "1.234,5;−2\n0,25;4",
    Buffer.from("\ufeff1234.5,−2\r\n0.25,4\r\n", "utf16le"),
    Buffer.from("\ufeff1234.5,-2\n0.25,4\n", "utf16le").swap16(),
    "```csv\n1234.5,-2\n0.25,4\n```\n",
    "x,y\n,m\n1234.5,-2\n0.25,4",
    "sep=;\n1 234,5;-2\n0,25;4",
    "1234.5\t-2\n0.25\t4",
    "x,y\nm/s,-\n1234.5,-2\n0.25,4",
    '"1,234.5","-2"\n"0.25","4"',
    "Weights; layer 1\n\nx,y,,\n1234.5,-2,,\n0.25,4,,\n,,,\n\n",
    "# saved\n1.2345e+03 -2.0e+00\n2.5e-01  4.0e+00\n",
  ])("reads %j", (text) => {
    expect(read("a.csv", text, "f32", [2, 2])).toEqual([1234.5, -2, 0.25, 4]);
  });

  it.each([
    ['x,y\n1,2\n"1,234",4', [2, 2], "Line 3: '1,234' may mean 1234 or 1.234. Save"],
    ["1.234;2\n3;4", [2, 2], "Line 1: '1.234' may mean 1.234 or 1234"],
    ["5\n1,234", [2], "Line 2: '1,234' may be one number or two"],
    ["1,5;2.5\n3;4", [2, 2], "Line 1, value 2"],
    ["1,2\n3", [2, 2], "Line 2 has a length of 1, but line 1 of 2"],
    ["a,b\n1,\n2,", [2], "Line 1: the column 'b' has no numbers"],
    ["1,,3", [3], "Line 1, value 2: The cell is empty"],
    ["N/A\n1\n2", [2], "Line 1, value 1"],
    ["1\n\n2", [2], "Line 2 has a length of 0"],
    ["1\n1e50", [2], "Line 2, value 1: 1e50 is too large for f32"],
    ["1,2,3\n4,5,6", [3, 2], "Expected f32[3 x 2] (6 values), but the file holds f32[2 x 3]"],
  ])("refuses %j", (text, shape, message) => {
    expect(() => read("a.csv", text, "f32", shape)).toThrow(message);
  });

  it("keeps integers and special floats exact", () => {
    expect(read("a.csv", "9007199254740993,3.00,-1e2", "i64", [3])).toEqual(["9007199254740993", 3, -100]);
    expect(read("a.csv", "NaN,-Infinity,-0,1.234", "f64", [4])).toEqual(["nan", "-inf", "-0", 1.234]);
    expect(() => read("a.csv", "2.5", "i32", [1])).toThrow("Expected a whole number");
  });
});

describe("a data frame's labels", () => {
  const matrix = (text: string, shape = [32, 32]) => load("a.csv", text, "f32", shape, "memref<?x?xf32>");

  it.each([
    [",a,b\n0,1.5,2\n1,3.5,4", ""],
    ["Weights, by layer, v2\n\n,a,b\nrow,m,s\n0,1.5,2\n1,3.5,4", ""],
    [",0,1\n0,1.5,2\n1,3.5,4", ""],
    [",2020,2021\n0,1.5,2\n1,3.5,4", ""],
    ['"","a","b"\n"1",1.5,2\n"2",3.5,4', ""],
    [",Unnamed: 0,a,b\n0,0,1.5,2\n1,1,3.5,4", ""],
    [";a;b\n0;1,5;2\n1;3,5;4", ""],
    [",a,b\n7,1.5,2\n12,3.5,4", "taken for an index"],
    [",a,b\n2024-01-01,1.5,2\n2024-01-02,3.5,4", "taken for an index"],
    ["0,1\n1.5,2.0\n3.5,4.0", "Line 1 is taken for the numbers of the columns"],
  ])("are left out of %j", (text, warning) => {
    const found = matrix(text);
    expect(found).toMatchObject({ shape: [2, 2], data: [1.5, 2, 3.5, 4] });
    expect(found.warning).toMatch(warning || /^$/);
  });

  it.each([
    ["0,1\n1.5,2.5\n3.5,4.5", "Line 1 counts from 0, so it may be data or"],
    ["0,1,2\n7,8,9", "Line 1 counts from 0"],
    ["0,1.5\n1,2.5\n2,3.5", "The first column counts from 0"],
    [",a\n0.5,1\n1.5,2", "Line 1: the first column has no name"],
    [",,a\n1,1,5\n1,2,6", "Line 1: the first column has no name"],
    [",2.5\n3,4\n5,6", "The cell is empty"],
  ])("are in doubt in %j", (text, message) => expect(() => matrix(text)).toThrow(message));

  it.each([
    ["0,1,2\n3,4,5", [0, 1, 2, 3, 4, 5]],
    ["0,1\n2,0.5\n0.5,3", [0, 1, 2, 0.5, 0.5, 3]],
    ["a,b\n0,1\n1,0", [0, 1, 1, 0]],
    ["0,1,2", [0, 1, 2]],
  ])("are not in %j", (text, data) => expect(matrix(text)).toMatchObject({ data, warning: "" }));

  it("are told by the buffer's shape", () => {
    const text = "0,1\n1.5,2.5\n3.5,4.5";
    expect(matrix(text, [2, 2]).data).toEqual([1.5, 2.5, 3.5, 4.5]);
    expect(matrix(text, [3, 2]).data).toEqual([0, 1, 1.5, 2.5, 3.5, 4.5]);
    expect(matrix("0,5,6\n1,7,8", [2, 2]).data).toEqual([5, 6, 7, 8]);
  });

  it("are only warned of above one column of integers", () => {
    expect(matrix("0\n5\n7")).toMatchObject({ shape: [3, 1], warning: expect.stringContaining("is read as data") });
  });
});

describe(".npy", () => {
  it("reads Fortran order, unsigned, bool and f16", () => {
    const fortran = npy("<i4", "True", "2, 3", Int32Array.of(1, 4, 2, 5, 3, 6));
    expect(read("a.npy", fortran, "i32", [2, 3])).toEqual([1, 2, 3, 4, 5, 6]);
    expect(read("a.npy", npy("|u1", "False", "2,", Uint8Array.of(1, 255)), "i8", [2])).toEqual([1, 255]);
    expect(read("a.npy", npy("|b1", "False", "2,", Uint8Array.of(1, 0)), "i1", [2])).toEqual([true, false]);
    expect(read("a.npy", npy("<f2", "False", "2,", Uint16Array.of(0x3e00, 0xc000)), "f16", [2])).toEqual([1.5, -2]);
  });

  const doubles = (...values: number[]) => npy("<f8", "False", `${values.length},`, Float64Array.from(values));
  const longs = (...values: number[]) => npy("<i8", "False", `${values.length},`, BigInt64Array.from(values, BigInt));

  it.each([
    ["f32", doubles(1.5, NaN), [1.5, "nan"], ""],
    ["f32", doubles(1, 0.1), [1, 0.1], "1 of 2 values is rounded to f32. At [1]: 0.1 became 0.10000000149011612."],
    ["f32", longs(1, 2 ** 24 + 1), [1, 2 ** 24], "1 of 2 values is rounded to f32. At [1]: 16777217 became 16777216."],
    ["i32", longs(-(2 ** 31), 7), [-(2 ** 31), 7], ""],
    ["index", doubles(-3, 7), [-3, 7], ""],
    [
      "i8",
      longs(200, 1),
      [-56, 1],
      "1 of 2 values is past the signed range of i8, with the bits kept. At [0]: 200 became -56.",
    ],
  ] as const)("converts to %s (%#)", (dtype, file, data, warning) => {
    expect(load("a.npy", file, dtype, [2], `memref<2x${dtype}>`)).toMatchObject({ dtype, data, warning });
  });

  it.each([
    ["i32", doubles(1, 2.5), "At [1]: 2.5 is no whole number"],
    ["i32", longs(2 ** 32), "At [0]: 4294967296 does not fit in i32"],
    ["ui8", longs(-1), "At [0]: -1 does not fit in ui8"],
    ["i1", longs(2), "At [0]: 2 does not fit in i1"],
    ["f32", doubles(1e300), "At [0]: 1e+300 is too large for f32"],
    ["f64", npy("<c8", "False", "1,", Float32Array.of(1, 2)), "the file holds complex ones"],
    ["f64", npy("|u1", "False", "5000000,", new Uint8Array(5e6)), "As f64, the file is over the limit of 32 MB"],
  ] as const)("refuses what %s cannot hold (%#)", (dtype, file, message) => {
    expect(() => load("a.npy", file, dtype, [1])).toThrow(message);
  });

  it("gives a pointer's integers the file's sign", () => {
    expect(load("a.npy", npy("|u1", "False", "1,", Uint8Array.of(1)), "i8", [1]).dtype).toBe("ui8");
    expect(load("a.npy", longs(200, 1), "i8", [2])).toMatchObject({ dtype: "ui8", data: [200, 1], warning: "" });
    expect(load("a.npy", longs(100, 1), "i8", [2]).dtype).toBe("i8");
  });

  it("refuses a cut file and big-endian data", () => {
    const two = Float64Array.of(1, 2);
    expect(() => read("a.npy", npy("<f8", "False", "3,", two), "f64", [3])).toThrow("promises 3 values");
    expect(() => read("a.npy", npy(">f8", "False", "2,", two), "f64", [2])).toThrow("little-endian");
  });
});

it("reads raw bytes of the right length", () => {
  expect(read("a.bin", Uint8Array.of(1, 0, 0, 1), "i16", [2, 1])).toEqual([1, 256]);
  expect(() => read("a.bin", Uint8Array.of(1, 0, 0), "i16", [2])).toThrow("Expected 4 bytes for i16[2]");
});

it.each(["f16", "bf16", "f32"] as const)("writes a column-major %s matrix by rows", (dtype) => {
  const grid = { dtype, shape: [2, 3], isColumnMajor: true, elements: Float32Array.of(1, 4, 2, 5, 3, 6.5) };
  expect(writeCsv(grid)).toBe("1,2,3\n4,5,6.5\n");
  expect(read("a.npy", writeNpy(grid), dtype, [2, 3])).toEqual([1, 2, 3, 4, 5, 6.5]);
});
