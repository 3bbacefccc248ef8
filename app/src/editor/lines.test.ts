import { expect, it } from "vitest";
import { lineMapOf } from "./lines.ts";

const change = ([startLineNumber, startColumn, endLineNumber, endColumn]: number[], text: string) => ({
  range: { startLineNumber, startColumn, endLineNumber, endColumn },
  text,
});

it.each([
  ["a break before a line's first word", [change([2, 3, 2, 3], "\r\n  ")], [1, 3, 4]],
  ["a break within a line", [change([2, 5, 2, 5], "\n")], [1, 2, 4]],
  ["a line that is deleted", [change([2, 1, 3, 1], "")], [1, undefined, 2]],
  ["a line that is typed over", [change([2, 3, 2, 6], "x")], [1, undefined, 3]],
  ["a first word that is changed", [change([2, 3, 2, 4], "x")], [1, 2, 3]],
  ["two lines that are joined", [change([1, 4, 2, 3], " ")], [1, 1, 2]],
  ["a line that moves down", [change([2, 6, 3, 6], ""), change([2, 1, 2, 1], "three\n")], [1, 3, undefined]],
])("follows %s", (_, changes, lines) => {
  expect([1, 2, 3, 4].map(lineMapOf("one\r\n  two\r\nthree", changes))).toEqual([...lines, undefined]);
});
