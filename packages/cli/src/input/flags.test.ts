import { expect, test } from "vitest";
import { addArgument, addGlobal, parseDump } from "./flags.ts";

test.each([
  ["-3", -3],
  [".5", 0.5],
  ["1e30", 1e30],
  ["0xff", 255],
  ["-0", "-0"],
  ["-0.0", "-0"],
  ["9007199254740993", "9007199254740993"],
  ["nan", "nan"],
  ["null", "null"],
  ["true", true],
  ["[1, 2]", [1, 2]],
  ["_", null],
])("--arg %s", (text, value) => {
  expect(addArgument(text, [1])).toEqual([1, value]);
});

test.each([
  ["x.npy", "put @ before"],
  ["[NaN, 1]", 'Write "nan"'],
  ["[1, -Infinity]", 'Write "nan"'],
])("--arg %s is refused with its remedy", (text, remedy) => {
  expect(() => addArgument(text)).toThrow(remedy);
});

test("--global takes a name with or without its @", () => {
  expect(addGlobal('@t={"dtype":"i8","shape":[2]}')).toEqual({ t: { dtype: "i8", shape: [2] } });
  expect(() => addGlobal("t")).toThrow("NAME=VALUE");
});

test("a dump is chosen by its number", () => {
  expect(parseDump("0")).toBe(0);
  expect(() => parseDump("-1")).toThrow("phiddle check");
});
