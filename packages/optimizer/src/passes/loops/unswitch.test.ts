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

test("a condition may come out of a loop that is unswitched too", () => {
  const loop = (name: string, from: string, condition: string, exit: string) => `
    ${name}:
      %${name}.i = phi i32 [0, %${from}], [%${name}.next, %${name}.end]
      %${name}.p = getelementptr i8, ptr %a, i32 %${name}.i
      %${name}.x = load i8, ptr %${name}.p
      %${name}.odd = trunc i8 %${name}.x to i1
      br i1 ${condition}, label %${name}.then, label %${name}.end
    ${name}.then:
      store i8 1, ptr %${name}.p
      br label %${name}.end
    ${name}.end:
      %${name}.next = add i32 %${name}.i, 1
      %${name}.last = icmp eq i32 %${name}.next, 9
      br i1 %${name}.last, label %${exit}, label %${name}`;
  const [one, two] = [loop("one", "entry", "%mode", "two"), loop("two", "one.end", "%one.odd", "done")];
  const text = `define void @f(ptr %a, i1 %mode) { entry: br label %one ${one} ${two} \n done: ret void }`;
  const result = optimized(text, ["loop-unswitch", "loop-unswitch"]);
  result.expectSameOn([pointer(0), 0], [pointer(0), 1], [pointer(0, 1), 0], [pointer(0, 2), 0]);
});
