import { expect, it } from "vitest";
import { blankWorkspace } from "../state/workspace.ts";
import { describeDraft } from "./title.ts";

const TWO = "define void @first() {\n}\ndefine void @second() {\n}";

it.each([
  ["declare void @g()\ndefine internal i32 @f.1(i32 %x) {", undefined, "f.1"],
  ["module {\n  func.func private @helper() {}\n  func.func @gemm() {", undefined, "gemm"],
  [`${TWO}\ndefine i32 @"main"() {`, undefined, "main"],
  [TWO, "second", "second"],
  [TWO, "gone", "first"],
  ["\n; some notes\nmore", "gone", undefined],
])("finds the function of %j", (source, chosen, name) => {
  expect(describeDraft({ ...blankWorkspace(), source, function: chosen }).function).toBe(name);
});

it("says what else a draft holds", () => {
  const edits = [{ function: "f", signature: "i8, i8", args: [1, null], globals: {} }];
  expect(
    describeDraft({ ...blankWorkspace(), source: "\n; notes\r\nmore\n", edits, comparison: { text: TWO } }),
  ).toEqual({
    opening: "; notes",
    details: ["3 lines", "1 input set", "a second text"],
  });
});
