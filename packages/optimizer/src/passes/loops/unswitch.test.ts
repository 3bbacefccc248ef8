import { expect, test } from "vitest";
import { countOf, optimized, pointer } from "../../../test/harness.ts";

const loopWith = (condition: string) => `define i32 @f(ptr %a, i32 %mode, i32 %n) {
  entry:
    %fixed = ${condition}
    br label %loop
  loop:
    %i = phi i32 [0, %entry], [%next, %latch]
    %p = getelementptr i32, ptr %a, i32 %i
    %x = load i32, ptr %p
    %stop = icmp eq i32 %i, %n
    br i1 %stop, label %done, label %body
  body:
    br i1 %fixed, label %then, label %latch
  then:
    store i32 %i, ptr %p
    br label %latch
  latch:
    %next = add i32 %i, 1
    br label %loop
  done:
    ret i32 %x
}`;

test("an invariant branch leaves its loop, and values leave both copies", () => {
  const result = optimized(loopWith("icmp sgt i32 %mode, 0"), ["loop-unswitch", "simplifycfg"]);
  expect([countOf(result.text, "load"), countOf(result.text, "store")]).toEqual([2, 1]);
  result.expectSameOn([pointer(0), 0, 5], [pointer(0), 1, 5], [pointer(0), 1, 0]);
});

test("a condition that is poison does no harm if the loop never tests it", () => {
  optimized(loopWith("trunc nuw i32 %mode to i1"), ["loop-unswitch"]).expectSameOn([pointer(0), 2, 0]);
});
