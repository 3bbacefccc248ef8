import { test } from "vitest";
import { expectAgreement } from "../test/engines.ts";
import { INPUT_BYTES, randomArithmetic, SLOT_BYTES } from "../test/random-arithmetic.ts";
import { randomControl } from "../test/random-control.ts";
import { Random } from "../test/random.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const OPERATIONS = 6;

test.each(seeds(150))("random arithmetic %i agrees with the interpreter", (seed) => {
  const random = new Random(seed);
  const output = new Uint8Array(OPERATIONS * SLOT_BYTES).fill(0x5a);
  expectAgreement(randomArithmetic(random, OPERATIONS), [random.bytes(INPUT_BYTES), output]);
});

test.each(seeds(80))("random control flow %i agrees with the interpreter", (seed) => {
  const random = new Random(seed);
  expectAgreement(randomControl(random, 1 + (seed % 11), seed % 3 === 0), [random.bytes(4), new Uint8Array(256)]);
});

test("a nest of 40 loops, of which the inner ones share a dispatch, agrees with the interpreter", () => {
  const levels = seeds(40);
  const head = (level: number) => `h${level}:
    %in${level} = phi i32 [%${level > 0 ? `in${level - 1}, %h${level - 1}` : "seed, %entry"}], [%out${level}, %t${level}]
    br label %${level < 39 ? `h${level + 1}` : "t39"}`;
  const tail = (level: number) => `t${level}:
    %mix${level} = mul i32 %${level < 39 ? `out${level + 1}` : "in39"}, 1103515245
    %out${level} = add i32 %mix${level}, ${2 * level + 1}
    %again${level} = icmp ult i32 %out${level}, 200000000
    br i1 %again${level}, label %h${level}, label %${level > 0 ? `t${level - 1}` : "exit"}`;
  const text = `define void @f(ptr %in, ptr %out) {
    entry:
      %seed = load i32, ptr %in
      br label %h0
    ${[...levels.map(head), ...levels.map(tail)].join("\n")}
    exit:
      store i32 %out0, ptr %out
      ret void
    }`;
  for (const seed of seeds(4)) expectAgreement(text, [new Random(seed).bytes(4), new Uint8Array(4)]);
});

test.each(["i8", "i16", "float", "i64"])("a masked store of %s to valid bytes keeps the lanes that are off", (lane) => {
  const type = `<19 x ${lane}>`;
  const text = `define void @f(ptr %in, ptr %out) {
    %value = load ${type}, ptr %in, align 1
    %words = load <19 x i32>, ptr %in, align 1
    %mask = icmp slt <19 x i32> %words, zeroinitializer
    call void @llvm.masked.store(${type} %value, ptr dereferenceable(152) %out, <19 x i1> %mask)
    ret void
  }`;
  expectAgreement(text, [new Random(1).bytes(152), new Random(2).bytes(160)]);
});

const BOUNDS = ["0.0", "-0.0", "1.5", "0x7FF8000000000000"];

// The sign of a NaN is left open, so each is stored as 7.
test.each(["minimum", "maximum", "minnum", "maxnum"])("%s with a constant minds zeros and NaNs", (op) => {
  const type = "<8 x float>";
  const calls = BOUNDS.map(
    (bound, index) => `%r${index} = call ${type} @llvm.${op}(${type} %x, ${type} splat (float ${bound}))
      %isNaN${index} = fcmp uno ${type} %r${index}, zeroinitializer
      %shown${index} = select <8 x i1> %isNaN${index}, ${type} splat (float 7.0), ${type} %r${index}
      %at${index} = getelementptr ${type}, ptr %out, i32 ${index}
      store ${type} %shown${index}, ptr %at${index}, align 1`,
  );
  const text = `define void @f(ptr %in, ptr %out) {
    %x = load ${type}, ptr %in, align 1
    ${calls.join("\n")}
    ret void
  }`;
  const values = Float32Array.of(0, -0, NaN, 1.5, -2, 2, Infinity, -Infinity);
  expectAgreement(text, [new Uint8Array(values.buffer), new Uint8Array(32 * BOUNDS.length)]);
});
