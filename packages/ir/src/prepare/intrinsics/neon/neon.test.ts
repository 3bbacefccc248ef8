import { expect, test } from "vitest";
import { bytesOf, expectCallToGive, NAN, spellOut } from "../../../../test/intrinsics.ts";

test.each([
  ["uqsub(<i32 1 5>, <i32 2 3>)", "<i32 0 2>"],
  ["sabd(<i8 -128 5*7>, <i8 127 7*7>)", "<i8 -1 2*7>"],
  ["srhadd(<i32 -4 2147483647>, <i32 1 2147483647>)", "<i32 -1 2147483647>"],
  ["uhsub(<i32 0 9>, <i32 1 2>)", "<i32 -1 3>"],
  ["umull(<i32 -1 2>, <i32 2 3>)", "<i64 8589934590 6>"],
  ["sqrdmulh(<i16 -32768 16384*3>, <i16 -32768 3*3>)", "<i16 32767 2*3>"],
  ["sqabs(<i32 -2147483648 -3>)", "<i32 2147483647 3>"],
  [`fcvtas(<float 2.5 -2.5 ${NAN} 4294967296.0>)`, "<i32 3 -3 0 2147483647>"],
  ["srshl(<i16 -7 1 1 -1>, <i16 -1 259 16 -100>)", "<i16 -3 8 0 0>"],
  ["urshl(<i32 -1 -1>, <i32 -32 -33>)", "<i32 1 0>"],
  ["sqrshrun(<i32 -9 6 1000000 5>, i32 2)", "<i16 0 2 -1 1>"],
  ["uqxtn(<i64 -1 7>)", "<i32 -1 7>"],
  ["faddv(<float 1.0e8 1.0 -1.0e8 1.0>)", "float 0.0"],
  [`fmaxnm(<float ${NAN} 0.0>, <float 1.0 -0.0>)`, "<float 1.0 0.0>"],
  ["uaddlv(<i8 -1*16>)", "i32 4080"],
  ["smaxp(<i32 1 -2>, <i32 3 4>)", "<i32 1 4>"],
  ["saddlp(<i16 -1 -2 32767 32767>)", "<i32 -3 65534>"],
  ["usdot(<i32 1 1>, <i8 -1*8>, <i8 -1*4 1*4>)", "<i32 -1019 1021>"],
  ["tbl2(<i8 1*16>, <i8 2*15 3>, <i8 0 16 31 32 -1 0*3>)", "<i8 1 2 3 0 0 1*3>"],
])("%s", (call, result) => expectCallToGive(`aarch64.neon.${call}`, result));

test.each([
  ["st2", "ld1x2", [1, 3]],
  ["st1x2", "ld2", [1, 3]],
  ["st2", "ld2", [1, 2]],
])("the first register that %s stores and %s loads", (store, load, lanes) => {
  const body = `%p = alloca [4 x i32]
    call void @llvm.aarch64.neon.${store}(${spellOut("<i32 1 2>, <i32 3 4>")}, ptr %p)
    %both = call { <2 x i32>, <2 x i32> } @llvm.aarch64.neon.${load}(ptr %p)
    %first = extractvalue { <2 x i32>, <2 x i32> } %both, 0
    ret <2 x i32> %first`;
  expect(bytesOf("<2 x i32>", body)).toEqual(lanes.flatMap((lane) => [lane, 0, 0, 0]));
});
