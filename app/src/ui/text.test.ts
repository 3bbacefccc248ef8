import { expect, it } from "vitest";
import { asSentence } from "./text.ts";

it("gives a plain first word a capital", () => {
  expect(asSentence("a branch on poison")).toBe("A branch on poison");
  expect(asSentence("out-of-bounds load")).toBe("Out-of-bounds load");
});

it.each(["'fadd' needs floats", "i32 is too narrow", "memref.load failed", "%x is unknown"])("keeps %s", (message) => {
  expect(asSentence(message)).toBe(message);
});
