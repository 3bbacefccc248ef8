import { expect, test } from "vitest";
import { Random } from "../../../../ir/test/random.ts";
import { type Argument, optimized, pointer } from "../../../test/harness.ts";
import { randomCopies } from "../../../test/random-copies.ts";

const KERNELS = 150;
const PASSES = ["inline", "simplifycfg", "instcombine", "loop-reroll", "dce", "licm", "loop-unswitch"];

function randomArguments(random: Random): Argument[] {
  const overlaps = random.oneIn(2);
  const pointers = [0, 1, 2].map((buffer) =>
    pointer(overlaps ? 0 : buffer, 2000 + 4 * random.below(overlaps ? 14 : 1)),
  );
  return [...pointers, random.pick([0, 1, 2, 3, 4, 7, 8, 9, 16, 19, 21]), random.below(9) - 4];
}

test("random vectorised and unrolled loops keep their results, and most are rerolled", { timeout: 120_000 }, () => {
  const random = new Random(1);
  const remarks: string[] = [];
  for (let count = 0; count < KERNELS; count++) {
    const text = randomCopies(random);
    try {
      const result = optimized(text, count % 8 === 0 ? undefined : PASSES);
      result.expectSameOn(...Array.from({ length: 10 }, () => randomArguments(random)).filter(result.runsCleanlyOn));
      remarks.push(result.remarks.join());
    } catch (cause) {
      throw new Error(`this kernel fails:\n${text}`, { cause });
    }
  }
  const countWith = (part: string): number => remarks.filter((remark) => remark.includes(part)).length;
  expect(countWith("rerolled")).toBeGreaterThan(KERNELS / 2);
  expect(countWith("joined")).toBeGreaterThan(KERNELS / 4);
});

const vectorLoop = (before: string, body: string, after: string, name = "loop", from = "entry") => `
  ${name}:
    %${name}.i = phi i64 [0, %${from}], [%${name}.next, %${name}]
    ${before}
    %${name}.p = getelementptr i32, ptr %a, i64 %${name}.i
    %${name}.v = load <4 x i32>, ptr %${name}.p, align 4
    ${body}
    %${name}.next = add nuw i64 %${name}.i, 4
    %${name}.last = icmp eq i64 %${name}.next, 64
    br i1 %${name}.last, label %${name}.end, label %${name}
  ${name}.end:
    ${after}`;

const functionOf = (...loops: string[]) => `define i32 @f(ptr %a, ptr %b) { entry: br label %loop ${loops.join("")} }`;

test("a loop may use the total of one before it", () => {
  const result = optimized(
    functionOf(
      vectorLoop(
        "%sums = phi <4 x i32> [zeroinitializer, %entry], [%more, %loop]",
        "%more = add <4 x i32> %sums, %loop.v",
        `%sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %more)
         %mean = ashr i32 %sum, 6
         %one = insertelement <4 x i32> poison, i32 %mean, i64 0
         %all = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> zeroinitializer
         br label %second`,
      ),
      vectorLoop(
        "",
        "%w = xor <4 x i32> %second.v, %all\n store <4 x i32> %w, ptr %second.p, align 4",
        "ret i32 %sum",
        "second",
        "loop.end",
      ),
    ),
    PASSES,
  );
  expect(result.text).not.toContain("load <");
  result.expectSameOn([pointer(0), pointer(1)]);
});

test("a vector copy between arrays that overlap keeps its order", () => {
  const store = "%q = getelementptr i32, ptr %b, i64 %loop.i\n store <4 x i32> %loop.v, ptr %q, align 4";
  const result = optimized(
    functionOf(vectorLoop("", store, "%r = extractelement <4 x i32> %loop.v, i64 3\n ret i32 %r")),
  );
  expect(result.remarks).toContain("rerolled from 4 iterations at a time");
  result.expectSameOn(...[-16, -4, 0, 4, 8, 12, 16].map((offset) => [pointer(0, 64), pointer(0, 64 + offset)]));
});

test.each([
  [
    "an ordered float sum",
    "float",
    "%x = sitofp <4 x i32> %loop.v to <4 x float>\n %more = fadd <4 x float> %sums, %x",
    "%t = call reassoc float @llvm.vector.reduce.fadd.v4f32(float -0.0, <4 x float> %more)\n %r = bitcast float %t to i32",
  ],
  ["one lane of a sum", "i32", "%more = add <4 x i32> %sums, %loop.v", "%r = extractelement <4 x i32> %more, i64 3"],
  [
    "the product of sums",
    "i32",
    "%more = add <4 x i32> %sums, %loop.v",
    "%r = call i32 @llvm.vector.reduce.mul.v4i32(<4 x i32> %more)",
  ],
])("%s is left in its lanes", (_, type, body, after) => {
  const phi = `%sums = phi <4 x ${type}> [zeroinitializer, %entry], [%more, %loop]`;
  expect(optimized(functionOf(vectorLoop(phi, body, `${after}\n ret i32 %r`)), PASSES).remarks).toEqual([]);
});
