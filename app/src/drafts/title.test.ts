import { expect, it } from "vitest";
import { draftTitle } from "./title.ts";

it.each([
  ["declare void @g()\ndefine internal i32 @f.1(i32 %x) {", undefined, "@f.1"],
  ["module {\n  func.func @gemm() {", undefined, "@gemm"],
  ["define void @first() {", "second", "@second"],
  ["\n; some notes\nmore", undefined, "; some notes"],
])("names the draft %j", (source, chosen, title) => {
  expect(draftTitle({ phiddle: 1, source, function: chosen })).toBe(title);
});
