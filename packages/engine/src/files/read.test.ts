import { describe, expect, it } from "vitest";
import { fitShape, readBuffer, scalarsOf, writeCsv, writeNpy, type NumberDtype } from "./index.ts";

function read(name: string, contents: string | Uint8Array, dtype: NumberDtype, shape: number[]) {
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  return scalarsOf(fitShape(readBuffer(name, bytes, { dtype, shape }), shape));
}

function npy(descr: string, order: string, shape: string, data: ArrayBufferView) {
  const header = `{'descr': '${descr}', 'fortran_order': ${order}, 'shape': (${shape}), }`.padEnd(117) + "\n";
  return Buffer.concat([Buffer.from(`\x93NUMPY\x01\0\x76\0${header}`, "latin1"), new Uint8Array(data.buffer)]);
}

describe("CSV", () => {
  it.each([
    "1234.5,-2\n0.25,4\n",
    "\ufeff1234.5,-2\r\n0.25,4\r\n",
    "1.234,5;−2\n0,25;4",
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
    ["1,,3", [3], "Line 1, value 2: The cell is empty"],
    ["N/A\n1\n2", [2], "Line 1, value 1"],
    ["1\n\n2", [2], "Line 2 has a length of 0"],
    ["1\n1e50", [2], "Line 2: 1e+50 is too large for f32"],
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

describe(".npy", () => {
  it("reads Fortran order, unsigned, bool and f16", () => {
    const fortran = npy("<i4", "True", "2, 3", Int32Array.of(1, 4, 2, 5, 3, 6));
    expect(read("a.npy", fortran, "i32", [2, 3])).toEqual([1, 2, 3, 4, 5, 6]);
    expect(read("a.npy", npy("|u1", "False", "2,", Uint8Array.of(1, 255)), "i8", [2])).toEqual([1, -1]);
    expect(read("a.npy", npy("|b1", "False", "2,", Uint8Array.of(1, 0)), "i1", [2])).toEqual([true, false]);
    expect(read("a.npy", npy("<f2", "False", "2,", Uint16Array.of(0x3e00, 0xc000)), "f16", [2])).toEqual([1.5, -2]);
  });

  it("refuses another type, a cut file and big-endian data", () => {
    const two = Float64Array.of(1, 2);
    expect(() => read("a.npy", npy("<f8", "False", "2,", two), "f32", [2])).toThrow(
      "f32[2], but the file holds float64",
    );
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
