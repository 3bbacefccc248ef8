import { expect, test } from "vitest";
import { countOf, optimized, pointer } from "../../../test/harness.ts";

/** A hash of bytes, which is also noted in a table. */
const hashing = (type: string, step: number, predicate: string): string => `
  define i32 @f(ptr %a, ptr %table, ${type} %from, ${type} %to) {
  entry:
    br label %loop
  loop:
    %i = phi ${type} [ %from, %entry ], [ %next, %loop ]
    %hash = phi i32 [ 1, %entry ], [ %mixed, %loop ]
    %at = getelementptr i8, ptr %a, ${type} %i
    %byte = load i8, ptr %at
    %x = zext i8 %byte to i32
    %slot = getelementptr i32, ptr %table, i32 %x
    store i32 %hash, ptr %slot
    %scaled = mul i32 %hash, 33
    %mixed = xor i32 %scaled, %x
    %next = add ${type} %i, ${step}
    %more = icmp ${predicate} ${type} %next, %to
    br i1 %more, label %loop, label %done
  done:
    ret i32 %mixed
  }`;

test.each([
  ["i32", 1, "slt"],
  ["i64", 2, "sle"],
  ["i32", -1, "sgt"],
  ["i8", 3, "ne"],
])("a loop whose %s goes by %i while %s runs each iteration once", (type, step, predicate) => {
  const result = optimized(hashing(type, step, predicate));
  expect(countOf(result.text, "load i8")).toBe(5);
  const lengths = [-1, 0, 1, 2, 3, 4, 5, 8, 9, 17, 33];
  result.expectSameOn(
    ...lengths.map((length) => [pointer(0, 512), pointer(length % 2 === 0 ? 0 : 1), 0, length * Math.sign(step)]),
  );
});
