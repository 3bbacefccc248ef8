import { expect, test } from "vitest";
import { optimized, pointer } from "../../../test/harness.ts";

test("pairs of floats that are loaded, carried, swapped and stored become scalars", () => {
  const result = optimized(
    `define void @f(ptr %a, i32 %n) {
    entry:
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      %sum = phi <2 x float> [<float 1.0, float 2.0>, %entry], [%more, %loop]
      %p = getelementptr <2 x float>, ptr %a, i32 %i
      %v = load <2 x float>, ptr %p, align 4
      %swapped = shufflevector <2 x float> %sum, <2 x float> poison, <2 x i32> <i32 1, i32 0>
      %more = fsub <2 x float> %v, %swapped
      store <2 x float> %more, ptr %p, align 4
      %next = add i32 %i, 1
      %again = icmp slt i32 %next, %n
      br i1 %again, label %loop, label %done
    done:
      ret void
    }`,
    ["scalarizer", "instcombine", "dce"],
  );
  expect(result.text).not.toMatch(/(load|store|phi|fsub) <2/);
  result.expectSameOn([pointer(0), 1], [pointer(0, 4), 7]);
});
