import { expect, it } from "vitest";
import { rangeOf, spanLocator } from "./positions.ts";

it("locates spans whatever the line breaks are", () => {
  const source = "a\r\nbb\ncc\rdd";
  const range = spanLocator(source)({ start: source.indexOf("bb"), end: source.length - 1 });
  expect(range).toEqual({ startLineNumber: 2, startColumn: 1, endLineNumber: 4, endColumn: 2 });
});

it("tells a diagnostic at the first character from one that has no place", () => {
  const diagnostic = { severity: "error", line: 1, column: 1, message: "" } as const;
  expect(rangeOf(diagnostic)).toBeUndefined();
  expect(rangeOf({ ...diagnostic, endLine: 1, endColumn: 4 })).toMatchObject({ startColumn: 1, endColumn: 4 });
});
