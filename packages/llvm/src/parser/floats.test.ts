import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { floatConstant, floatToBits, floatType, Module, type FloatFormat } from "@phiddle/ir";
import { moduleOf } from "../../test/text.ts";
import { printModule } from "../printer/module.ts";
import { parseFloatLiteral } from "./floats.ts";

describe("float literals", () => {
  it.each<[FloatFormat, string, bigint, boolean]>([
    ["float", "1.5", 0x3fc00000n, true],
    ["float", "-0.0", 0x80000000n, true],
    ["float", "0.1", 0x3dcccccdn, false],
    // Rounding this by way of a double gives the float above.
    ["float", "7.038531e-26", 0x15ae43fdn, false],
    ["float", "1.0e39", 0x7f800000n, false],
    ["float", "1.0e-999999999", 0n, true],
    ["float", "0x36A0000000000000", 1n, true],
    ["float", "0xFFF4000020000000", 0xffa00001n, true],
    ["float", "f0x3F4C422A", 0x3f4c422an, true],
    ["float", "-0x1.8p+1", 0xc0400000n, true],
    ["float", "-inf", 0xff800000n, true],
    ["float", "+qnan", 0x7fc00000n, true],
    ["float", "+snan(0x2)", 0x7f800002n, true],
    ["half", "65519.0", 0x7bffn, false],
    ["half", "0xH3C00", 0x3c00n, true],
    ["bfloat", "0xR3F80", 0x3f80n, true],
    ["double", "0.1", 0x3fb999999999999an, true],
    ["x86_fp80", "-1.0", 0xbfff8000000000000000n, true],
    ["fp128", "0xL00000000000000013FFF000000000000", 0x3fff0000000000000000000000000001n, true],
  ])("reads the %s %s", (format, text, bits, isExact) => {
    expect(parseFloatLiteral(floatType(format), text)).toEqual({ bits, isExact });
  });

  it.each(["1", "0xH3C00", "f0x100000000"])("takes %s for no float", (text) => {
    expect(parseFloatLiteral(floatType("float"), text)).toBeUndefined();
  });

  it.each(["half", "bfloat", "float"] as const)("rounds a double's bits to %s as the engines do", (format) => {
    const agrees = (value: number) => {
      const text = `0x${floatToBits("double", value).toString(16)}`;
      return parseFloatLiteral(floatType(format), text)!.bits === floatToBits(format, value);
    };
    fc.assert(fc.property(fc.oneof(fc.double({ noNaN: true }), fc.float({ noNaN: true })), agrees), { seed: 1 });
  });

  it.each(["half", "bfloat", "float", "double", "fp128"] as const)("reads back every %s that is printed", (format) => {
    const type = floatType(format);
    const survives = (bits: bigint) => {
      const module = new Module();
      module.variables.set("g", {
        name: "g",
        type,
        initializer: floatConstant(type, bits),
        isConstant: true,
        align: 1,
      });
      expect(moduleOf(printModule(module)).variables.get("g")!.initializer).toMatchObject({ bits });
    };
    fc.assert(fc.property(fc.bigInt(0n, 2n ** BigInt(type.bits) - 1n), survives), { seed: 1 });
  });
});
