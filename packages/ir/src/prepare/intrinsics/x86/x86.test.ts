import { expect, test } from "vitest";
import { bytesOf, expectCallToGive, NAN, spellOut } from "../../../../test/intrinsics.ts";

test.each([
  ["sse2.pavg.w(<i16 -1 1 0*6>, <i16 -1 2 0*6>)", "<i16 -1 2 0*6>"],
  ["sse2.pmadd.wd(<i16 -32768*2 1 2 0*4>, <i16 -32768*2 3 4 0*4>)", "<i32 -2147483648 11 0 0>"],
  ["avx2.packusdw(<i32 -1*4 70000*4>, <i32 1*4 2*4>)", "<i16 0*4 1*4 -1*4 2*4>"],
  ["sse2.pmulhu.w(<i16 -1*8>, <i16 2*8>)", "<i16 1*8>"],
  ["ssse3.pmul.hr.sw.128(<i16 -32768 16384*7>, <i16 -32768 3*7>)", "<i16 -32768 2*7>"],
  ["ssse3.pmadd.ub.sw.128(<i8 -1*16>, <i8 127*8 -1*8>)", "<i16 32767*4 -510*4>"],
  ["sse2.psad.bw(<i8 -1*8 1*8>, <i8 0*8 3*8>)", "<i64 2040 16>"],
  ["ssse3.psign.d.128(<i32 5*4>, <i32 -2 0 2 9>)", "<i32 -5 0 5 5>"],
  ["avx2.phsub.d(<i32 1 2 4 8 16 32 64 128>, <i32 9 0*7>)", "<i32 -1 -4 9 0 -16 -64 0 0>"],
  ["avx512.vpdpbusd.128(<i32 1*4>, <i8 -1*16>, <i8 -1*4 0*12>)", "<i32 -1019 1 1 1>"],
  ["avx512.vpdpwssds.128(<i32 2147483647 0*3>, <i32 65537*4>, <i32 131075*4>)", "<i32 2147483647 5*3>"],
  ["sse2.pslli.d(<i32 1*4>, i32 32)", "<i32 0*4>"],
  ["sse2.psra.w(<i16 -8 8*7>, <i16 0 1 0 0 poison*4>)", "<i16 -1 0*7>"],
  ["avx2.psrlv.d(<i32 -1*4>, <i32 0 31 32 -1>)", "<i32 -1 1 0 0>"],
  ["avx2.pshuf.b(<i8 1 2*15 3 4*15>, <i8 16 -128 1*14 0*16>)", "<i8 1 0 2*14 3*16>"],
  ["avx2.permd(<i32 0 1 2 3 4 5 6 7>, <i32 7 8 -1 3*5>)", "<i32 7 0 7 3*5>"],
  ["avx.vpermilvar.pd(<double 1.0 2.0>, <i64 2 1>)", "<double 2.0 1.0>"],
  ["avx512.vpermi2var.q.128(<i64 1 2>, <i64 3 4>, <i64 5 6>)", "<i64 6 1>"],
  ["sse41.insertps(<float 1.0*4>, <float 2.0 3.0 4.0 5.0>, i8 -104)", "<float 1.0 4.0 1.0 0.0>"],
  ["sse41.blendvpd(<double 1.0 1.0>, <double 2.0 2.0>, <double -0.0 5.0>)", "<double 2.0 1.0>"],
  ["sse.movmsk.ps(<float -0.0 1.0 -1.0 0.0>)", "i32 5"],
  ["sse41.ptestc(<i64 7 0>, <i64 5 0>)", "i32 1"],
  ["sse41.ptestz(<float 1.0 0.0*3>, <float 2.0 0.0*3>)", "i32 1"],
  ["sse41.ptestnzc(<i64 1 0>, <i64 3 0>)", "i32 1"],
  ["avx512.pternlog.q.128(<i64 240*2>, <i64 204*2>, <i64 170*2>, i32 202)", "<i64 202*2>"],
  [`sse.max.ps(<float ${NAN} 1.0 0.0 3.0>, <float 1.0 ${NAN} -0.0 2.0>)`, `<float 1.0 ${NAN} -0.0 3.0>`],
  ["sse2.min.sd(<double 2.0 2.0>, <double 1.0 1.0>)", "<double 1.0 2.0>"],
  [`sse2.cmp.pd(<double ${NAN} 1.0>, <double 1.0 2.0>, i8 5)`, "<double 0xFFFFFFFFFFFFFFFF 0.0>"],
  ["sse41.round.pd(<double 2.5 -0.5>, i32 9)", "<double 2.0 -1.0>"],
  ["sse3.hadd.ps(<float 1.0 2.0 3.0 4.0>, <float 5.0 6.0 7.0 8.0>)", "<float 3.0 7.0 11.0 15.0>"],
  ["fma.vfmaddsub.pd(<double 2.0*2>, <double 3.0*2>, <double 1.0*2>)", "<double 5.0 7.0>"],
  ["sse41.dpps(<float 1.0 2.0 3.0 4.0>, <float 2.0*4>, i8 114)", "<float 0.0 12.0 0.0 0.0>"],
  [`sse2.cvtps2dq(<float 2.5 -3.5 ${NAN} 4294967296.0>)`, "<i32 2 -4 -2147483648*2>"],
  ["sse2.cvttpd2dq(<double 2.75 -2.75>)", "<i32 2 -2 0 0>"],
  ["vcvtps2ph.128(<float 1.0 -2.0 65520.0 0.0>, i32 0)", "<i16 15360 -16384 31744 0*5>"],
  ["avx2.maskload.d(ptr @cells, <i32 -1 1 0 0>)", "<i32 u0x04030201 0*3>"],
  ["avx2.gather.q.d(<i32 9*4>, ptr @cells, <i64 99 0>, <i32 0 -1 -1 -1>, i8 4)", "<i32 9 u0x04030201 0 0>"],
  ["bmi.pdep.32(i32 5, i32 u0xF0F0)", "i32 80"],
  ["bmi.pext.64(i64 u0xABCD, i64 u0xF0F0)", "i64 u0xAC"],
  ["bmi.bzhi.32(i32 -1, i32 260)", "i32 15"],
  ["bmi.bextr.32(i32 u0xABCD, i32 u0x0804)", "i32 u0xBC"],
  ["sse42.crc32.32.8(i32 0, i8 1)", "i32 u0xF26B8303"],
  ["subborrow.32(i8 2, i32 0, i32 0)", "{i8, i32} {i8 1, i32 -1}"],
])("%s", (call, result) => expectCallToGive(`x86.${call}`, result));

test.each(["sse.rcp.ps(<float 1.0*4>)", "vcvtps2ph.128(<float 1.0*4>, i32 1)"])("%s is unsupported", (call) => {
  const type = call.startsWith("sse") ? "<4 x float>" : "<8 x i16>";
  const run = () => bytesOf(type, `%r = call ${type} @llvm.x86.${spellOut(call)}\nret ${type} %r`);
  expect(run).toThrow(expect.objectContaining({ status: "unsupported" }));
});
