import { describe, expect, it } from "vitest";
import { commands } from "../../../engine/src/index.ts";
import { compare } from "../../test/compare.ts";

const DESCRIPTOR = "{ ptr, ptr, i64, [1 x i64], [1 x i64] }";

describe("MLIR against LLVM IR with descriptors", () => {
  const marking = (type: string): string => `func.func @f(%i: index, %m: ${type}) {
    %one = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    memref.store %one, %m[%c1, %i] : ${type}
    return
  }`;
  const lowered = (step: string): string => `
    define void @f(i64 %i, ptr %allocated, ptr %aligned, i64 %offset, i64 %rows, i64 %columns, i64 %down, i64 %across) {
      %row = getelementptr i32, ptr %aligned, i64 ${step}
      %at = getelementptr i32, ptr %row, i64 %i
      store i32 1, ptr %at
      ret void
    }`;

  it.each(["memref<3x5xi32>", "memref<?x?xi32>"])("passes the parts of %s", (type) => {
    expect(compare(marking(type), { against: { source: lowered("%down") } }).verdict).toBe("agree");
    expect(compare(marking(type), { against: { source: lowered("%rows") } }).verdict).toBe("differ");
  });

  it("runs the second on the counterexample, and rings its buffer", () => {
    const view = commands.viewComparison({
      source: marking("memref<3x5xi32>"),
      against: { source: lowered("%rows") },
    });
    const { status, inputs } = view.sides![1].run!;
    expect([status, inputs!.args.slice(3)]).toEqual(["ok", [0, 3, 5, 5, 1]]);
    expect(view.differing!["%aligned"]).toEqual(view.differing!["%m"]);
  });

  it("reads a result by its own offset and strides", () => {
    const source = `func.func @f(%t: tensor<4xi8>) -> (i8, tensor<2xi8>) {
      %odd = tensor.extract_slice %t[1] [2] [2] : tensor<4xi8> to tensor<2xi8>
      %seven = arith.constant 7 : i8
      return %seven, %odd : i8, tensor<2xi8>
    }`;
    const type = `{ i8, ${DESCRIPTOR} }`;
    const viewing = (stride: number): string => `define ${type} @f(ptr %a, ptr %p, i64 %o, i64 %n, i64 %s) {
      %r = insertvalue ${type} { i8 7, ${DESCRIPTOR} { ptr null, ptr null, i64 1, [1 x i64] [i64 2], [1 x i64] [i64 ${stride}] } }, ptr %p, 1, 1
      ret ${type} %r
    }`;
    expect(compare(source, { against: { source: viewing(2) } }).verdict).toBe("agree");
    expect(compare(source, { against: { source: viewing(1) } }).difference!.text).toMatch(/^result#1\[1\] is/);
  });
});
