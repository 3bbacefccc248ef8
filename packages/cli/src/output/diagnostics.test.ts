import type { Diagnostic } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { formatDiagnostics } from "./diagnostics.ts";
import { plain } from "./terminal.ts";

const show = (text: string, place: Partial<Diagnostic>): string[] =>
  formatDiagnostics([{ severity: "error", line: 1, column: 1, message: "no", ...place }], { name: "k.ll", text }, plain)
    .trimEnd()
    .split("\n");

test("the range is underlined, past tabs and control characters", () => {
  const lines = show("\r\n\t\x1bret %acc\r\n", { line: 2, column: 7, endLine: 2, endColumn: 11 });
  expect(lines).toEqual(["k.ll:2:7: error: no", "  ret %acc", "      ^~~~"]);
});

test("a long line is cut around the caret", () => {
  const text = `${"a".repeat(999)}X${"b".repeat(999)}`;
  const [, line = "", caret = ""] = show(text, { column: 1000, endLine: 1, endColumn: 1001 });
  expect(line.length).toBeLessThan(200);
  expect(line[caret.indexOf("^")]).toBe("X");
});

test("what belongs to no place shows no line", () => {
  expect(show("text", {})).toEqual(["k.ll: error: no"]);
});
