import { describe, expect, test } from "vitest";
import { countOf, optimized, pointer } from "../../../test/harness.ts";

const THREAD = ["jump-threading", "instcombine", "simplifycfg"];

describe("jump threading", () => {
  test("each constant that is returned goes straight to its arm, with the values that are used there", () => {
    const result = optimized(
      `define i32 @f(ptr %p, i32 %x) {
      entry:
        switch i32 %x, label %load [i32 0, label %none  i32 1, label %one]
      none: br label %join
      one: br label %join
      load: %v = load i32, ptr %p
        br label %join
      join: %r = phi i32 [-1, %none], [7, %one], [%v, %load]
        %twice = shl i32 %r, 1
        %found = icmp sge i32 %r, 0
        br i1 %found, label %yes, label %done
      yes: store i32 %twice, ptr %p
        br label %done
      done: %s = phi i32 [%r, %yes], [%twice, %join]
        ret i32 %s
      }`,
      THREAD,
    );
    expect(result.text).toContain("icmp sge i32 %v, 0");
    result.expectSameOn(...[0, 1, 2].flatMap((x) => [0, 4, 8].map((at) => [pointer(0, at), x])));
  });

  test("only the start of a long chain is threaded, as its phis would grow with the square of its length", () => {
    const link = (at: number) => `b${at}: %c${at} = icmp slt i32 %v${at}, ${at}
      br i1 %c${at}, label %t${at}, label %j${at}
      t${at}: store i32 ${at}, ptr %p\n br label %j${at}
      j${at}: %v${at + 1} = phi i32 [0, %t${at}], [%v${at}, %b${at}]
      %d${at} = icmp eq i32 %v${at + 1}, 7\n br i1 %d${at}, label %done, label %b${at + 1}`;
    const links = Array.from({ length: 200 }, (_, at) => link(at)).join("\n");
    const result = optimized(`define i32 @f(ptr %p, i32 %v0) {\n${links}\nb200: ret i32 %v200\ndone: ret i32 -1 }`, [
      "jump-threading",
    ]);
    expect(countOf(result.text, "icmp eq")).toBeGreaterThan(200);
    expect(countOf(result.text, "icmp eq")).toBeLessThanOrEqual(200 + 64);
    result.expectSameOn(...[0, 7, 150, 500].map((value) => [pointer(0), value]));
  });
});

describe("correlated values", () => {
  test.each([
    ["sub nsw i32 %y, %x", false],
    ["sub i32 %y, %x", true],
    ["sub nsw i32 %x, %y", true],
    ["add nsw i32 %x, 1", true],
  ])("below a test that x <= y, a division of %s is signed: %s", (dividend, isSigned) => {
    const result = optimized(
      `define i32 @f(i32 %x, i32 %y) {
        %a = icmp sle i32 %x, %y
        br i1 %a, label %divide, label %done
      divide: %d = ${dividend}
        %q = sdiv i32 %d, 3
        %r = srem i32 %d, 4
        %isMultiple = icmp eq i32 %r, 0
        %s = select i1 %isMultiple, i32 -7, i32 %q
        ret i32 %s
      done: ret i32 0
      }`,
      ["correlated-propagation", "instcombine"],
    );
    expect(result.text.includes("sdiv")).toBe(isSigned);
    result.expectSameOn([-9, 4], [-9, -1], [3, 3], [-(2 ** 31), 7]);
  });

  test.each([
    ["sle", 1],
    ["slt", 2],
  ])("under a test for sgt, one for %s leaves %i branches", (predicate, branches) => {
    const result = optimized(
      `define i32 @f(i32 %x, i32 %y) {
        %a = icmp sgt i32 %x, %y
        br i1 %a, label %one, label %next
      next: %b = icmp ${predicate} i32 %x, %y
        br i1 %b, label %two, label %three
      one: ret i32 1
      two: ret i32 2
      three: ret i32 3
      }`,
      ["correlated-propagation", "simplifycfg"],
    );
    expect(countOf(result.text, "br i1")).toBe(branches);
    result.expectSameOn([0, 1], [1, 1], [2, 1]);
  });
});

describe("tail recursion", () => {
  test.each([
    ["add nsw i32 %a, %b", true],
    ["mul i32 %b, %a", true],
    ["xor i32 %b, %n", true],
    ["sub i32 %a, %b", false],
    ["add i32 %b, %b", false],
  ])("with a result of %s, it becomes a loop: %s", (combination, loops) => {
    const result = optimized(
      `define i32 @f(i32 %n) {
      entry:
        %small = icmp slt i32 %n, 3
        br i1 %small, label %done, label %again
      again:
        %one = sub i32 %n, 1
        %a = call i32 @f(i32 %one)
        %two = sub i32 %n, 2
        %b = call i32 @f(i32 %two)
        %both = ${combination}
        br label %done
      done:
        %r = phi i32 [%n, %entry], [%both, %again]
        ret i32 %r
      }`,
      ["tailcallelim"],
    );
    expect(result.text.includes("recurse")).toBe(loops);
    result.expectSameOn([0], [3], [4], [9]);
  });

  test("a recursion that is deeper than one stretch adds up", () => {
    const result = optimized(`define i32 @f(i32 %n) {
        %stop = icmp eq i32 %n, 0
        br i1 %stop, label %done, label %again
      again: %m = sub i32 %n, 1
        %rest = call i32 @f(i32 %m)
        %square = mul i32 %n, %n
        %r = add i32 %rest, %square
        ret i32 %r
      done: ret i32 5
      }`);
    result.expectSameOn([0], [64], [65], [66], [500]);
  });

  test("a call that is given a pointer into the frame stays", () => {
    const result = optimized(
      `define i32 @f(ptr %p, i32 %n) {
        %own = alloca i32
        store i32 %n, ptr %own
        %stop = icmp eq i32 %n, 0
        br i1 %stop, label %done, label %again
      again: %m = sub i32 %n, 1
        %r = call i32 @f(ptr %own, i32 %m)
        ret i32 %r
      done: %v = load i32, ptr %p
        ret i32 %v
      }`,
      ["tailcallelim"],
    );
    result.expectSameOn([pointer(0), 3]);
  });
});

describe("split branches", () => {
  const search = (condition: string, targets: string) => `define i32 @f(i32 %x, i32 %y) {
    entry: br label %loop
    loop: %i = phi i32 [0, %entry], [%next, %loop]
      %next = add i32 %i, 1
      %twice = shl i32 %i, 1
      ${condition}
      br i1 %c, ${targets}
    exit: %r = phi i32 [%i, %loop]
      ret i32 %r
    }`;
  const tests = (predicate: string) => `%a = icmp ${predicate} i32 %i, %x\n%b = icmp ${predicate} i32 %twice, %y\n`;
  const [LEAVES, STAYS] = ["label %exit, label %loop", "label %loop, label %exit"];

  test.each([
    [`${tests("eq")}%c = or i1 %a, %b`, LEAVES, 2],
    [`${tests("eq")}%c = select i1 %a, i1 true, i1 %b`, LEAVES, 2],
    [`${tests("ne")}%c = and i1 %a, %b`, STAYS, 2],
    [`${tests("ne")}%c = select i1 %a, i1 %b, i1 false`, STAYS, 2],
    [`${tests("uge")}%c = and i1 %a, %b`, LEAVES, 1],
  ])("a loop leaves at the same iteration: %#", (condition, targets, branches) => {
    const result = optimized(search(condition, targets), ["split-branches"]);
    expect(countOf(result.text, "br i1")).toBe(branches);
    result.expectSameOn([3, 100], [9, 4], [0, 7], [5, 10]);
  });
});
