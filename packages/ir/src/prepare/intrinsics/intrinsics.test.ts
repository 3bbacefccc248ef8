import { expect, test } from "vitest";
import { resultOf, run } from "../../../../interpreter/test/run.ts";
import { bytesOf, expectCallToGive, NAN, spellOut } from "../../../test/intrinsics.ts";

test.each([
  ["sadd.with.overflow(i8 127, i8 1)", "{i8, i1} {i8 -128, i1 true}"],
  ["ssub.with.overflow(i8 -1, i8 -128)", "{i8, i1} {i8 127, i1 false}"],
  ["umul.with.overflow(i8 16, i8 16)", "{i8, i1} {i8 0, i1 true}"],
  ["smul.with.overflow(i8 -16, i8 8)", "{i8, i1} {i8 -128, i1 false}"],
  ["sshl.sat(<i8 64 -65 1 1>, <i8 1 1 6 8>)", "<i8 127 -128 64 poison>"],
  ["smul.fix.sat(<i8 -3 127>, <i8 1 127>, i32 1)", "<i8 -2 127>"],
  ["sdiv.fix(i8 -3, i8 4, i32 1)", "i8 -2"],
  ["bswap(i48 u0x010203040506)", "i48 u0x060504030201"],
  ["bitreverse(i5 3)", "i5 24"],
  ["scmp(<i32 -1 2 3>, <i32 1 2 -3>)", "<i8 -1 0 1>"],
  [`fptosi.sat(<float 300.0 -300.0 ${NAN} -7.5 poison>)`, "<i8 127 -128 0 -7 poison>"],
  ["fptoui.sat(<half -1.0 0xH7C00 65504.0>)", "<i32 0 -1 65504>"],
  ["round(<double 2.5 -0.25 0x3FDFFFFFFFFFFFFF>)", "<double 3.0 -0.0 0.0>"],
  ["lrint(double 2.5)", "i64 2"],
  [`is.fpclass(<float ${NAN} -0.0 0.0 0x36A0000000000000>, i32 163)`, "<i1 1 1 0 1>"],
  [`minimumnum(<float ${NAN} 0.0>, <float 1.0 -0.0>)`, "<float 1.0 -0.0>"],
  // Rounding the sum to a double first would make a tie, and then around it down.
  ["fma(float 0x3FF0010000000000, float 0x3FF0010000000000, float 0x39B0000000000000)", "float 0x3FF0020020000000"],
  ["powi(float 2.0, i32 -3)", "float 0.125"],
  ["ldexp(<float 3.0 1.0>, <i64 -1 4294967296>)", "<float 1.5 0x7FF0000000000000>"],
  ["frexp(float -12.0)", "{float, i32} {float -0.75, i32 4}"],
  ["modf(float -2.0)", "{float, float} {float -0.0, float -2.0}"],
  ["exp2(<float 3.0 poison>)", "<float 8.0 poison>"],
  ["vector.reduce.smax(<i8 1 -2 3 4 9>)", "i8 9"],
  ["experimental.vector.reduce.v2.fadd(float 1.0e8, <float 1.0 -1.0e8 1.0>)", "float 1.0"],
  ["vector.splice(<i8 1 2 3>, <i8 4 5 6>, i32 -1)", "<i8 3 4 5>"],
  ["vector.insert(<i8 1 2 3 4>, <i8 8 9>, i64 2)", "<i8 1 2 8 9>"],
  ["vector.interleave3(<i8 1 2>, <i8 3 4>, <i8 5 6>)", "<i8 1 3 5 2 4 6>"],
  ["get.active.lane.mask(i8 253, i8 255)", "<i1 1 1 0 0>"],
  ["masked.load(ptr @cells, <i1 1 0 1 1 0>, <i8 9 9 9 9 9>)", "<i8 1 9 3 4 9>"],
  ["masked.gather(<ptr null @cells>, i32 1, <i1 0 1>, <i8 9 9>)", "<i8 9 1>"],
  ["masked.expandload(ptr @cells, <i1 0 1 1>, <i8 9 9 9>)", "<i8 9 1 2>"],
  ["matrix.multiply(<i8 1 2 3 4 5 6>, <i8 1 0 1 0 1 1>, i32 2, i32 3, i32 2)", "<i8 6 8 8 10>"],
  ["matrix.transpose(<i8 1 2 3 4 5 6>, i32 2, i32 3)", "<i8 1 3 5 2 4 6>"],
  ["matrix.column.major.load(ptr @cells, i64 3, i1 false, i32 1, i32 2)", "<i8 1 4>"],
  ["wasm.narrow.unsigned(<i32 -1 70000 3 4>, <i32 5 6 7 8>)", "<i16 0 -1 3 4 5 6 7 8>"],
  ["wasm.bitmask(<i32 -1 1 -5 0>)", "i32 5"],
  ["objectsize(ptr @cells, i1 false, i1 true, i1 false)", "i64 -1"],
  ["expect(i8 3, i8 1)", "i8 3"],
])("%s", expectCallToGive);

test.each([
  ["masked.store(<i8 7 8 9 9 9>, ptr @cells, i32 1, <i1 0 1 0 0 0>)", [1, 8, 3, 4]],
  ["masked.scatter(<i8 7 8>, <ptr @cells @cells>, <i1 1 1>)", [8, 2, 3, 4]],
  ["masked.compressstore(<i8 7 8 9>, ptr @cells, <i1 1 0 1>)", [7, 9, 3, 4]],
  ["matrix.column.major.store(<i8 7 8>, ptr @cells, i64 2, i1 false, i32 1, i32 2)", [7, 2, 8, 4]],
  ["memset.p0i8.i32(ptr @cells, i8 0, i32 3, i32 1, i1 false)", [0, 0, 0, 4]],
])("%s", (call, expected) => {
  expect(bytesOf("i32", `call void @llvm.${spellOut(call)}\n%r = load i32, ptr @cells\nret i32 %r`)).toEqual(expected);
});

test("fast-math flags on a call make poison of its arguments too", () => {
  const call = "call ninf float @llvm.exp.f32(float 0xFFF0000000000000)";
  expect(resultOf(run(`define float @main() {\n%r = ${call}\nret float %r\n}`))).toBe("poison");
});
