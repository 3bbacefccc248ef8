import { expect, test } from "vitest";
import { optimized, pointer } from "../../test/harness.ts";

const multiply = (left: string, right: string): string =>
  `%r = call <4 x float> @llvm.matrix.multiply(<12 x float> ${left}, <3 x float> ${right}, i32 4, i32 3, i32 1)`;

test.each([
  ["a negation moves to a product's smaller operand", multiply("%minus.a", "%b"), ["fneg <3 x float>"]],
  ["and stays there", multiply("%a", "%minus.b"), ["fneg <3 x float>"]],
  ["two cancel across a product", multiply("%minus.a", "%minus.b"), []],
  [
    "two cancel across a shuffle",
    `%s = shufflevector <12 x float> %minus.a, <12 x float> poison, <4 x i32> <i32 7, i32 0, i32 3, i32 3>
     %r = fneg <4 x float> %s`,
    [],
  ],
])("%s", (_, body, negations) => {
  const result = optimized(`define <4 x float> @f(ptr %p, ptr %q) {
      %a = load <12 x float>, ptr %p, align 4
      %b = load <3 x float>, ptr %q, align 4
      %minus.a = fneg <12 x float> %a
      %minus.b = fneg <3 x float> %b
      ${body}
      ret <4 x float> %r
    }`);
  expect(result.text.match(/fneg <.*>/g) ?? []).toEqual(negations);
  result.expectSameOn([pointer(0), pointer(1)], [pointer(0, 20), pointer(2, 8)]);
});

function negationsIn(body: string, result: string): string[] {
  const folded = optimized(`define ${result} @f(ptr %p, ptr %q) {
      %a = load <6 x float>, ptr %p, align 4
      %b = load <3 x float>, ptr %q, align 4
      ${body}
      %positive = fadd ${result} %r, zeroinitializer
      ret ${result} %positive
    }`);
  folded.expectSameOn([pointer(0), pointer(1)], [pointer(0, 20), pointer(2, 8)]);
  return folded.text.match(/fneg <.*>/g) ?? [];
}

test.each([
  ["nsz", "fneg <2 x float>"],
  ["nnan", "fneg <3 x float>"],
])("with %s, a negation of an operand ends as %s", (flag, negation) => {
  const body = `%minus = fneg <6 x float> %a
    %product = call ${flag} <2 x float> @llvm.matrix.multiply(<6 x float> %minus, <3 x float> %b, i32 2, i32 3, i32 1)
    %r = fdiv <2 x float> %product, splat (float 3.0)`;
  expect(negationsIn(body, "<2 x float>")).toEqual([negation]);
});

test("the negation of an outer product, which has no sums, moves to its smaller operand", () => {
  const body = `%product = call <18 x float> @llvm.matrix.multiply(<6 x float> %a, <3 x float> %b, i32 6, i32 1, i32 3)
    %r = fneg <18 x float> %product`;
  expect(negationsIn(body, "<18 x float>")).toEqual(["fneg <3 x float>"]);
});

test.each([
  ["nsz", "fneg <6 x float>"],
  ["", "fneg <9 x float>"],
])("with the flags '%s', a negation of sums ends as %s", (flag, negation) => {
  const body = `%c = load <6 x float>, ptr %q, align 4
    %product = call ${flag} <9 x float> @llvm.matrix.multiply(<6 x float> %a, <6 x float> %c, i32 3, i32 2, i32 3)
    %minus = fneg <9 x float> %product
    %r = fdiv <9 x float> %minus, splat (float 3.0)`;
  expect(negationsIn(body, "<9 x float>")).toEqual([negation]);
});
