import { expect, it } from "vitest";
import { findReusableInputs } from "./earlier.ts";

const fn = (name: string, signature: string) => ({ name, signature, span: { start: 0, end: 0 } });
const edits = (name: string, signature: string) => ({ function: name, signature, args: [1, 2], globals: {} });
const PORTS = { types: ["i32", "i8", "ptr"], globals: [] };
const F = fn("f", "i32, i8, ptr");

it.each([
  ["a parameter was added", [edits("f", "i32, i8")], [], [1, 2, null]],
  ["a type was changed", [edits("f", "i32, i80")], [], [1, null, null]],
  ["it was renamed", [edits("gone", F.signature)], [], [1, 2, null]],
  ["a new version was pasted", [], [edits("f", F.signature)], [1, 2, null]],
  ["nothing fits", [edits("f", "i64, i8")], [], undefined],
  ["they are another function's", [edits("g", F.signature)], [edits("h", F.signature)], undefined],
])("offers what fits when %s", (_, own, previous, args) => {
  expect(findReusableInputs(F, PORTS, [F, fn("g", F.signature)], own, previous)?.edits.args).toEqual(args);
});
