import { expect, test } from "vitest";
import { jsonLine, writeText } from "./terminal.ts";

const TEXT = "a\t\x1b[2J\x9b1m\n";

test.each([
  [true, "a\t [2J 1m\n"],
  [false, TEXT],
])("a program's output, when isTTY is %s", (isTTY, expected) => {
  const written: string[] = [];
  writeText({ isTTY, write: (text: string) => written.push(text) } as unknown as NodeJS.WriteStream, TEXT);
  expect(written).toEqual([expected]);
});

test("JSON spells out every control character", () => {
  expect(jsonLine(JSON.stringify(TEXT))).toBe('"a\\t\\u001b[2J\\u009b1m\\n"\n');
});
