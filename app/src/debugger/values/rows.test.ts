import type { ValueView } from "@phiddle/protocol";
import { expect, test } from "vitest";
import { rowsOf } from "./rows.ts";

const PLAIN = { type: "i8", span: { start: 0, end: 1 }, details: [], isChanged: false, operands: [] };
const VALUES: ValueView[] = [
  { ...PLAIN, name: "%a", text: "127", details: [{ label: "hex", text: "0x7f" }] },
  { ...PLAIN, name: "%b", text: "poison", operands: ["%a", "%gone"], flaw: { kind: "poison", reason: "overflow" } },
];

test("an open value is followed by its flaw and its operands, which lead on", () => {
  const rows = rowsOf(VALUES, new Set(["%b"]));
  expect(rows.map(({ label, text, why }) => [label, text, why])).toEqual([
    ["%a", "127", { kind: "definition", value: "%a" }],
    ["%b", "poison", { kind: "definition", value: "%b" }],
    ["poison", "overflow", { kind: "origin", value: "%b" }],
    ["from", "%a = 127", { kind: "definition", value: "%a" }],
    ["from", "%gone", { kind: "definition", value: "%gone" }],
  ]);
  expect(new Set(rows.map(({ key }) => key)).size).toBe(rows.length);
});
