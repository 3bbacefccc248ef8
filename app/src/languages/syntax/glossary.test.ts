import { expect, test } from "vitest";
import { llvm } from "./llvm.ts";
import { mlir } from "./mlir.ts";

test("a predicate means what its comparison makes of it", () => {
  expect(llvm.explain("ult", "%c = icmp ")).toContain("unsigned");
  expect(mlir.explain("ult", "%c = arith.cmpf ")).toContain("NaN");
});

test("an intrinsic is known whatever its types", () => {
  expect(llvm.explain("@llvm.fmuladd.v4f32", "")).toContain("fused or not");
  expect(llvm.explain("@llvm.fmax.f32", "")).toBeUndefined();
});

test("a convolution or a pooling is known whatever its layout", () => {
  expect(mlir.explain("linalg.depthwise_conv_2d_nhwc_hwc", "")).toContain("each channel");
  expect(mlir.explain("linalg.pooling_nchw_max", "")).toContain("sliding window");
});

test("a pattern for a family of ops is not offered as a word", () => {
  const words = mlir.words.map(([word]) => word);
  expect(words).toContain("arith.addi");
  expect(words.filter((word) => !/^[\w.]+$/.test(word))).toEqual([]);
});

test("an op of the llvm dialect means what it does in LLVM IR", () => {
  expect(mlir.explain("llvm.intr.fmuladd", "")).toContain("fused or not");
  expect(mlir.explain("llvm.getelementptr", "")).toContain("address");
});
