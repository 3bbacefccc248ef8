import { describe, expect, it } from "vitest";
import { parseArgument, parseList, parseNumber, parseScalar, parseShape } from "./entries.ts";

it("takes poison for an argument or a lane, but not for an element of a buffer", () => {
  expect(parseArgument("i32", " Poison")).toBe("poison");
  expect(parseList("float", 2, "<1.5, poison>", parseArgument)).toEqual([1.5, "poison"]);
  expect(() => parseList("f32", 2, "1.5, poison")).toThrow("Expected a number");
});

describe("parseScalar", () => {
  it.each([
    ["float", " 5.0 ", 5],
    ["f64", "-0", "-0"],
    ["half", "NaN", "nan"],
    ["double", "1e-3", 0.001],
    ["f32", "3.4028235e38", 3.4028235e38],
    ["half", "65519", 65_519],
    ["i1", "1", true],
    ["i8", "255", 255],
    ["i8", "-0x80", -128],
    ["index", "9007199254740993", "9007199254740993"],
  ])("reads the %s '%s'", (type, text, value) => {
    expect(parseScalar(type, text)).toBe(value);
  });

  it.each([
    ["float", "", "Expected a number"],
    ["float", "1,5", "Expected a number"],
    ["double", "1e999", "too large"],
    ["f32", "1e39", "too large for f32"],
    ["float", "-3.4028236e38", "too large for float"],
    ["half", "65520", "too large for half"],
    ["bf16", "3.4e38", "too large for bf16"],
    ["i32", "2.5", "Expected a whole number"],
    ["i8", "256", "does not fit in 8 bits"],
    ["i8", "-129", "does not fit in 8 bits"],
    ["i1", "2", "Expected true or false"],
  ])("refuses the %s '%s'", (type, text, message) => {
    expect(() => parseScalar(type, text)).toThrow(message);
  });
});

it("reads a list however it is punctuated, and counts it", () => {
  expect(parseList("f32", 4, "[[1, 2.5], [inf -4]]")).toEqual([1, 2.5, "inf", -4]);
  expect(() => parseList("i32", 4, "1, 2, 3")).toThrow("Expected 4 values, but found 3.");
});

it("reads shapes", () => {
  expect(["4x8", "[4, 8]", "4 × 8", ""].map(parseShape)).toEqual([[4, 8], [4, 8], [4, 8], []]);
  expect(() => parseShape("4 x -8")).toThrow("Expected a shape");
});

it("reads a fill's numbers", () => {
  expect(parseNumber("0.5", false)).toBe(0.5);
  expect(() => parseNumber("0.5", true)).toThrow("Expected a whole number");
  expect(() => parseNumber("", false)).toThrow("Expected a finite number");
});
