import { expect, test } from "vitest";
import { firstError, run } from "../../../test/run.ts";

const COUNT = 5000;
const ramp = Buffer.from(Int16Array.from({ length: COUNT }, (_, index) => -index).buffer).toString("hex");

test.each([
  ["f32", "dense<-1.5>", -1.5],
  ["i1", "dense<true>", true],
  ["i24", "dense<-70000>", -70_000],
  ["i16", `dense<"0x${ramp}">`, 1 - COUNT],
  ["i1", `dense<"0x${"80".repeat(COUNT / 8)}">`, true],
])("a long constant and a long global of %s hold their last element (%#)", async (element, value, last) => {
  const shape = `${COUNT}x${element}`;
  const source = `memref.global @g : memref<${shape}> = ${value}
  func.func @f(%i: index) -> (${element}, ${element}) {
    %t = arith.constant ${value} : tensor<${shape}>
    %x = tensor.extract %t[%i] : tensor<${shape}>
    %g = memref.get_global @g : memref<${shape}>
    %y = memref.load %g[%i] : memref<${shape}>
    return %x, %y : ${element}, ${element}
  }`;
  expect((await run(source, [COUNT - 1])).returns).toEqual([last, last]);
});

test.each([
  ["affine.for %i = 0 to 18446744073709551620 {}", "integer value too large"],
  ["%x = affine.apply affine_map<() -> (9223372036854775808)>()", "integer value too large"],
  [`%x = arith.constant ${"7".repeat(1000)} : i32`, "integer constant out of range for type"],
])("an integer that is too large does not wrap (%#)", async (op, message) => {
  expect(await firstError(`func.func @f() {\n ${op}\n return\n}`)).toBe(`2: ${message}`);
});

test("a constant of many megabytes is read", async () => {
  const type = "tensor<6000000xi8>";
  const source = `func.func @f(%i: index) -> i8 {
    %t = arith.constant dense<"0x${"0102".repeat(3_000_000)}"> : ${type}
    %x = tensor.extract %t[%i] : ${type}
    return %x : i8
  }`;
  expect((await run(source, [5_999_999])).returns).toEqual([2]);
});
