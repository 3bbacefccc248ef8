import { describe, expect, test } from "vitest";
import { optimized, pointer } from "../../../test/harness.ts";

describe("float extremes", () => {
  const NAN = "0x7FF8000000000000";
  const INFINITY = "0x7FF0000000000000";

  /** Folds `%n` terms, which are `usual` but for `odd` at `%at`. */
  const fold = (step: string, initial: string, usual: string, odd: string): string => `
    define float @f(ptr %a, i32 %n, i32 %at) {
    entry:
      br label %loop
    loop:
      %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
      %best = phi float [ ${initial}, %entry ], [ %next, %loop ]
      %p = getelementptr inbounds float, ptr %a, i32 %i
      %read = load float, ptr %p
      %is.odd = icmp eq i32 %i, %at
      %x = select i1 %is.odd, float ${odd}, float ${usual}
      ${step}
      %i.next = add nsw i32 %i, 1
      %more = icmp slt i32 %i.next, %n
      br i1 %more, label %loop, label %done
    done:
      ret float %next
    }`;

  const STEPS = [
    ...["maximum", "minimum", "maxnum", "minnum"].map(
      (op) => `%next = call float @llvm.${op}.f32(float %best, float %x)`,
    ),
    ...["ogt float %x, %best", "ogt float %best, %x", "olt float %best, %x"].map(
      (comparison) => `%wins = fcmp ${comparison} %next = select i1 %wins, float %x, float %best`,
    ),
  ];
  const TERMS = [
    ["2.0", "%read", "-50.0"],
    ["2.0", "%read", NAN],
    [NAN, "%read", INFINITY],
    [NAN, NAN, NAN],
    ["-1.0", "-0.0", "0.0"],
    ["1.0", "0.0", "-0.0"],
    ["-1.0", "0.0", "-0.0"],
  ] as const;
  const RUNS = [
    [3, 1],
    [32, 0],
    [32, 21],
    [39, 33],
  ].map((sizes) => [pointer(0), ...sizes]);

  test.each(STEPS)("%s is exact about NaNs and zeros", (step) => {
    for (const [initial, usual, odd] of TERMS) {
      const result = optimized(fold(step, initial, usual, odd));
      expect(result.text).toMatch(/fcmp o[gl]t <16 x float>/);
      result.expectSameOn(...RUNS);
    }
  });

  test("a fixed count keeps a loop for the second try", () => {
    optimized(fold(STEPS[0]!, "2.0", "%read", NAN).replace("%i.next, %n", "%i.next, 32")).expectSameOn(...RUNS);
  });

  test.each([STEPS[0]!, STEPS[4]!])("a loop that stores is not run twice: %s", (step) => {
    const storing = `${step}\n %bumped = fadd float %read, 1.0\n store float %bumped, ptr %p`;
    const result = optimized(fold(storing, "-1.0", "-0.0", NAN));
    expect(result.text).not.toContain("vector.redo");
    result.expectSameOn(...RUNS);
  });
});

describe("values handed to the next iteration", () => {
  const LOAD = "%x = load i32, ptr %pa";
  const STORE = "store i32 %sum, ptr %pb";
  const SUM = "%sum = sub i32 %last, %older";
  const stencil = (...body: string[]): string => `
    define i32 @f(ptr %a, ptr %b, i32 %n) {
    entry:
      br label %loop
    loop:
      %i = phi i32 [ 0, %entry ], [ %i.next, %loop ]
      %older = phi i32 [ 5, %entry ], [ %last, %loop ]
      %last = phi i32 [ 7, %entry ], [ %x, %loop ]
      %pa = getelementptr inbounds i32, ptr %a, i32 %i
      %pb = getelementptr inbounds i32, ptr %b, i32 %i
      ${body.join("\n")}
      %i.next = add nsw i32 %i, 1
      %more = icmp slt i32 %i.next, %n
      br i1 %more, label %loop, label %done
    done:
      ret i32 %older
    }`;
  const RUNS = [1, 4, 16, 39].flatMap((n) => [0, 4, 512].map((gap) => [pointer(0), pointer(0, gap), n]));

  test.each([
    ["a window of loads", stencil(SUM, LOAD, STORE), /^vectorised/],
    ["a window of counters", stencil(SUM, "%x = mul i32 %i, 3", STORE), /^vectorised/],
    ["a store before the load", stencil(SUM, STORE, LOAD), /^vectorised/],
    ["a true cycle", stencil(SUM, "%x = add i32 %sum, 1", STORE), /from the one before/],
  ])("%s", (_, text, remark) => {
    const result = optimized(text);
    expect(result.remarks).toEqual([expect.stringMatching(remark)]);
    result.expectSameOn(...RUNS);
  });
});
