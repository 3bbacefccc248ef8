import { expect, test } from "vitest";
import { explain, wordsOf } from "./index.ts";

test("a predicate means what its comparison makes of it", () => {
  expect(explain("ult", "%c = icmp ", "llvm")).toContain("unsigned");
  expect(explain("ult", "%c = arith.cmpf ", "mlir")).toContain("NaN");
});

test("an intrinsic is known whatever its types", () => {
  expect(explain("@llvm.fmuladd.v4f32", "", "llvm")).toContain("fused or not");
  expect(explain("@llvm.fmax.f32", "", "llvm")).toBeUndefined();
});

test("a convolution or a pooling is known whatever its layout", () => {
  expect(explain("linalg.depthwise_conv_2d_nhwc_hwc", "", "mlir")).toContain("each channel");
  expect(explain("linalg.pooling_nchw_max", "", "mlir")).toContain("sliding window");
});

test("a pattern for a family of ops is not offered as a word", () => {
  const words = wordsOf("mlir").map(([word]) => word);
  expect(words).toContain("arith.addi");
  expect(words.filter((word) => !/^[\w.]+$/.test(word))).toEqual([]);
});

test("an op of the llvm dialect means what it does in LLVM IR", () => {
  expect(explain("llvm.intr.fmuladd", "", "mlir")).toContain("fused or not");
  expect(explain("llvm.getelementptr", "", "mlir")).toContain("address");
});
