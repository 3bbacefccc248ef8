import type { GraphLine } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { definitionAt, mentionsOf } from "./mentions.ts";

const TEXTS = ["%a, %ab = pair %p", '%"x y" = add %ab, %p', "%r:2 = pair %a", 'use %r#1, %"x y"'];
const OPERANDS = [[], [0], [0], [2, 1]];
const SOURCE = TEXTS.join("\n");
const LINES: GraphLine[] = TEXTS.map((text, id) => {
  const start = SOURCE.indexOf(text);
  return { id, text, operands: OPERANDS[id]!, span: { start, end: start + text.length } };
});

test.each([
  ["%ab =", 0],
  ["%ab, %p", 0],
  ["%r#1", 2],
  ['%"x y"', 1],
  ["%p", undefined],
  ["add", undefined],
])("%s leads to line %s", (text, id) => {
  const offset = SOURCE.lastIndexOf(text) + 1;
  expect(definitionAt(SOURCE, LINES, ({ start, end }) => start <= offset && offset <= end)?.id).toBe(id);
});

test("finds the uses of every value of a line, and of no other", () => {
  const { uses } = mentionsOf(SOURCE, LINES, 0);
  expect(uses.map(({ start, end }) => SOURCE.slice(start, end))).toEqual(["%ab", "%a"]);
});
