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
