// Each case is right, and uses the instruction that it should.
import { expect, test } from "vitest";
import { expectAgreement, selectedOps } from "../../test/engines.ts";
import { Random } from "../../test/random.ts";

const lanes = (count: number, start: number, step: number) =>
  `<${count} x i32> <${Array.from({ length: count }, (_, lane) => `i32 ${start + lane * step}`).join(", ")}>`;
const sumPairs = (lane: string, count: number) => {
  const [whole, half] = [`<${2 * count} x ${lane}>`, `<${count} x ${lane}>`];
  return `%even = shufflevector ${whole} %m, ${whole} poison, ${lanes(count, 0, 2)}
    %odd = shufflevector ${whole} %m, ${whole} poison, ${lanes(count, 1, 2)}
    %r = add ${half} %even, %odd`;
};
const extendBoth = (op: string, from: string, to: string) =>
  `%x = ${op} ${from} %a to ${to}\n%y = ${op} ${from} %b to ${to}`;
const clamp = (
  low: number,
  high: number,
) => `%x = call <8 x i32> @llvm.smax.v8i32(<8 x i32> %a, <8 x i32> splat (i32 ${low}))
  %y = call <8 x i32> @llvm.smin.v8i32(<8 x i32> %x, <8 x i32> splat (i32 ${high}))
  %r = trunc <8 x i32> %y to <8 x i8>`;

test.each([
  ["v128.load8x8_s", "<16 x i8>", "<16 x i32>", "%r = sext <16 x i8> %a to <16 x i32>"],
  [
    "v128.load32_splat",
    "i32",
    "<8 x i32>",
    `%v = insertelement <8 x i32> poison, i32 %a, i32 0\n%r = shufflevector <8 x i32> %v, <8 x i32> poison, ${lanes(8, 0, 0)}`,
  ],
  [
    "i8x16.avgr_u",
    "<16 x i8>",
    "<16 x i8>",
    `${extendBoth("zext", "<16 x i8>", "<16 x i16>")}
    %up = add <16 x i16> %x, splat (i16 1)
    %sum = add <16 x i16> %up, %y
    %half = lshr <16 x i16> %sum, splat (i16 1)
    %r = trunc <16 x i16> %half to <16 x i8>`,
  ],
  [
    "i16x8.q15mulr_sat_s",
    "<8 x i16>",
    "<8 x i16>",
    `${extendBoth("sext", "<8 x i16>", "<8 x i32>")}
    %m = mul <8 x i32> %x, %y
    %up = add <8 x i32> %m, splat (i32 16384)
    %high = lshr <8 x i32> %up, splat (i32 15)
    %r = trunc <8 x i32> %high to <8 x i16>`,
  ],
  [
    "i64x2.extmul_high_i32x4_u",
    "<4 x i32>",
    "<4 x i64>",
    "%x = zext <4 x i32> %a to <4 x i64>\n%r = mul <4 x i64> %x, splat (i64 4000000000)",
  ],
  ["v128.store32_lane", "<3 x i32>", "<3 x i32>", "%r = add <3 x i32> %a, %b"],
  [
    "i32x4.extmul_high_i16x8_u",
    "<8 x i16>",
    "<8 x i32>",
    `${extendBoth("zext", "<8 x i16>", "<8 x i32>")}\n%r = mul <8 x i32> %x, %y`,
  ],
  [
    "i32x4.dot_i16x8_s",
    "<16 x i8>",
    "<8 x i32>",
    `${extendBoth("sext", "<16 x i8>", "<16 x i32>")}\n%m = mul <16 x i32> %x, %y\n${sumPairs("i32", 8)}`,
  ],
  ["i32x4.dot_i16x8_s", "<6 x i8>", "<3 x i32>", `%m = zext <6 x i8> %a to <6 x i32>\n${sumPairs("i32", 3)}`],
  [
    "i16x8.extadd_pairwise_i8x16_u",
    "<16 x i8>",
    "<8 x i16>",
    `%m = zext <16 x i8> %a to <16 x i16>\n${sumPairs("i16", 8)}`,
  ],
  ...["zext", "sext"].map((op) => [
    "i32x4.dot_i16x8_s",
    "<22 x i8>",
    "<11 x i32>",
    `%c = icmp slt <22 x i8> %a, %b\n%m = ${op} <22 x i1> %c to <22 x i32>\n${sumPairs("i32", 11)}`,
  ]),
  [
    "i32x4.sub",
    "<7 x i32>",
    "<7 x i32>",
    "%c = icmp slt <7 x i32> %a, %b\n%m = zext <7 x i1> %c to <7 x i32>\n%r = add <7 x i32> %m, %a",
  ],
  ...["<9 x i8>", "<9 x i16>", "<9 x i32>"].map((type) => [
    "i8x16.popcnt",
    type,
    type,
    `%r = call ${type} @llvm.ctpop(${type} %a)`,
  ]),
  ["i8x16.narrow_i16x8_u", "<8 x i32>", "<8 x i8>", clamp(0, 255)],
  ["i8x16.narrow_i16x8_s", "<8 x i32>", "<8 x i8>", clamp(-128, 127)],
  [
    "f32x4.pmax",
    "<4 x float>",
    "<4 x float>",
    "%c = fcmp ogt <4 x float> %a, %b\n%r = select <4 x i1> %c, <4 x float> %a, <4 x float> %b",
  ],
  [
    "v128.any_true",
    "<8 x i32>",
    "i1",
    "%c = icmp eq <8 x i32> %a, %b\n%m = bitcast <8 x i1> %c to i8\n%r = icmp eq i8 %m, 0",
  ],
  [
    "i32x4.all_true",
    "<8 x i32>",
    "i1",
    "%c = icmp ne <8 x i32> %a, %b\n%m = bitcast <8 x i1> %c to i8\n%r = icmp eq i8 %m, -1",
  ],
  [
    "i8x16.swizzle",
    "<16 x i8>",
    "<16 x i8>",
    "%i = and <16 x i8> %b, splat (i8 31)\n%r = call <16 x i8> @llvm.wasm.swizzle(<16 x i8> %a, <16 x i8> %i)",
  ],
  [
    "i8x16.narrow_i16x8_u",
    "<8 x i16>",
    "<16 x i8>",
    "%r = call <16 x i8> @llvm.wasm.narrow.unsigned.v16i8.v8i16(<8 x i16> %a, <8 x i16> %b)",
  ],
  ["i64.rotl", "i64", "i64", "%r = call i64 @llvm.fshl.i64(i64 %a, i64 %a, i64 %b)"],
  ["i32.load16_s", "i16", "i32", "%r = sext i16 %a to i32"],
])("%s, from %s to %s", (op, input, output, body) => {
  const text = `define void @f(ptr %p, ptr %q, ptr %out) {
    %a = load ${input}, ptr %p
    %b = load ${input}, ptr %q
    ${body}
    store ${output} %r, ptr %out
    ret void
  }`;
  expect(selectedOps(text)).toContain(op);
  const random = new Random(1);
  for (let trial = 0; trial < 3; trial++) expectAgreement(text, [random.bytes(64), random.bytes(64), random.bytes(80)]);
});
