import { Mark, type Tensor } from "@phiddle/protocol";
import { describe, expect, test } from "vitest";
import { tensorOf } from "../../../test/tensors.ts";
import { exportTensor, type FileFormat } from "./exports.ts";
import { overlapping, reinterpret, reshape, versionOf } from "./view.ts";

describe("reshape", () => {
  test.each([
    ["3x4", [3, 4]],
    ["(2, -1, 2)", [2, 3, 2]],
    ["? × 6", [2, 6]],
    [" ", [12]],
  ])("%j is %j", (text, shape) => {
    expect(reshape(tensorOf([12]), text, false)).toEqual({ tensor: tensorOf(shape) });
  });

  test.each([
    ["5 x 2", "5 × 2 takes 10 elements, and there are 12."],
    ["5 x ?", "12 elements do not divide by 5."],
    ["? ?", "Only one size"],
    ["1.5 x 8", "a list of sizes"],
    ["0 x ?", "a list of sizes"],
  ])("%j is refused", (text, problem) => {
    const tensor = tensorOf([12]);
    expect(reshape(tensor, text, false)).toEqual({ tensor, problem: expect.stringContaining(problem) });
  });
});

describe("reinterpret", () => {
  const floats = tensorOf([2, 1], { elements: Float32Array.of(1, -2), marks: Uint8Array.of(Mark.undef, Mark.poison) });

  test.each([
    ["ui32", [2, 1], [0x3f80_0000, 0xc000_0000], [Mark.undef, Mark.poison]],
    ["bf16", [2, 2], [0, 1, 0, -2], [Mark.undef, Mark.undef, Mark.poison, Mark.poison]],
    ["ui64", [1], [0xc000_0000_3f80_0000n], [Mark.poison]],
  ] as const)("f32 as %s", (readAs, shape, elements, marks) => {
    const { tensor } = reinterpret(floats, readAs);
    expect([tensor.shape, [...tensor.elements], [...tensor.marks!]]).toEqual([shape, elements, marks]);
  });

  test("f16 gives its own bits, unless they were lost", () => {
    const asBits = (value: number) =>
      reinterpret(tensorOf([1], { dtype: "f16", elements: Float32Array.of(value) }), "ui16");
    expect(asBits(1).tensor.elements).toEqual(Uint16Array.of(0x3c00));
    expect(asBits(NaN).problem).toContain("bits of a NaN");
  });

  test("bytes that are left over are refused", () => {
    expect(reinterpret(tensorOf([3]), "f64").problem).toBe("12 bytes do not divide into f64 elements of 8 bytes.");
  });

  test("an element is found among wider and narrower ones", () => {
    expect([overlapping(7, 12, 3), overlapping(1, 3, 12)]).toEqual([[1], [4, 5, 6, 7]]);
  });
});

describe("versions", () => {
  const bytes = tensorOf([2], { dtype: "i8", elements: Int8Array.of(127, 5), before: Int8Array.of(-128, 5) });

  test("an integer difference does not wrap", () => {
    expect(versionOf(bytes, "difference").tensor.elements).toEqual(BigInt64Array.of(255n, 0n));
    const wide = tensorOf([1], {
      dtype: "i64",
      elements: BigInt64Array.of(2n ** 63n - 1n),
      before: BigInt64Array.of(-1n),
    });
    expect(versionOf(wide, "difference").problem).toContain("does not fit");
  });

  test("a float that stayed is no difference", () => {
    const floats = tensorOf([3], {
      elements: Float32Array.of(Infinity, NaN, 1),
      before: Float32Array.of(Infinity, NaN, 3),
    });
    expect(versionOf(floats, "difference").tensor.elements).toEqual(Float64Array.of(0, 0, -2));
  });

  test("what the run made poison was a number before", () => {
    const { tensor } = versionOf({ ...bytes, marks: Uint8Array.of(Mark.poison, 0) }, "before");
    expect([tensor.elements, tensor.marks]).toEqual([bytes.before, undefined]);
  });
});

describe("export", () => {
  function textOf(tensor: Tensor, format: FileFormat) {
    const outcome = exportTensor(tensor, "after", format);
    return "file" in outcome ? outcome.file.text() : outcome.problem;
  }

  test("poison is never a number", async () => {
    const tensor = tensorOf([2], { marks: Uint8Array.of(Mark.none, Mark.poison) });
    expect(await textOf(tensor, "csv")).toBe("0\npoison\n");
    expect(await textOf(tensor, "npy")).toContain("cannot hold");
  });

  test("unsigned stays unsigned", async () => {
    const { tensor } = reinterpret(tensorOf([1], { dtype: "i16", elements: Int16Array.of(-1) }), "ui16");
    expect(await textOf(tensor, "csv")).toBe("65535\n");
    expect(await textOf(tensor, "npy")).toContain("<u2");
  });
});
