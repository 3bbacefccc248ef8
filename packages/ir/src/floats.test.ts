import { describe, expect, it } from "vitest";
import { fromNarrowBits, roundHalfToEven, roundIntegerToFormat, toNarrowBits } from "./floats.ts";

describe("floats", () => {
  it.each(["half", "bfloat"] as const)("gives back the bits of every %s, and breaks every tie to even", (format) => {
    const infinity = toNarrowBits(format, Infinity);
    const wrong = Array.from({ length: infinity - 1 }, (_, bits) => bits).filter((bits) => {
      const [value, next] = [fromNarrowBits(format, bits), fromNarrowBits(format, bits + 1)];
      const found = [value, -value, (value + next) / 2].map((number) => toNarrowBits(format, number));
      return found.join() !== [bits, bits | 0x8000, bits + (bits % 2)].join();
    });
    expect(wrong).toEqual([]);
  });

  it("overflows a half from midway past the largest", () => {
    expect([1, 65519.99, 65520].map((value) => toNarrowBits("half", value))).toEqual([0x3c00, 0x7bff, 0x7c00]);
  });

  it("rounds halves to even, and keeps the sign of zero", () => {
    expect([0.5, 1.5, 2.5, -0.5, -1.5, -2.5].map(roundHalfToEven)).toEqual([0, 2, 2, -0, -2, -2]);
  });

  it("rounds a wide integer once", () => {
    const tie = 2n ** 60n + 2n ** 36n;
    expect([tie, tie + 1n].map((value) => roundIntegerToFormat("float", value))).toEqual([2 ** 60, 2 ** 60 + 2 ** 37]);
  });
});
