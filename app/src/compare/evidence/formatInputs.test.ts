import type { JsonValue } from "@phiddle/protocol";
import { expect, it } from "vitest";
import { formatInputs } from "./formatInputs.ts";

const zeros = Array<number>(32).fill(0);

it.each<[string, JsonValue]>([
  ["poison", "poison"],
  ["<1, -0, poison>", [1, "-0", "poison"]],
  ["%a + 4 bytes", { arg: 0, offset: 4 }],
  ["i8[3] {5, 6, 7}", { dtype: "i8", shape: [3], fill: { kind: "ramp", start: 5, step: 1 } }],
  ["f32[4 × 8] {all 0}", { dtype: "f32", shape: [4, 8] }],
  ["f32[4 × 8] {[3, 6] = 2, all others 0}", { dtype: "f32", shape: [4, 8], data: zeros.with(30, 2) }],
  [
    "ptr[2] {null, i1[1] {true}}",
    { dtype: "ptr", shape: [2], data: ["null", { dtype: "i1", shape: [1], data: [true] }] },
  ],
])("spells %s", (text, value) => {
  expect(formatInputs({ args: [0, value], globals: {} }, ["%a", "%b"])[1]).toEqual({ name: "%b", text });
});
