import { expect, test } from "vitest";
import { DTYPES } from "../index.ts";
import { fillBytes } from "./bytes.ts";
import { isFloatDtype, packElements } from "./dtypes.ts";
import { randomFloat, randomInt } from "./random.ts";

test.each(DTYPES.filter((dtype) => dtype !== "ptr"))("a random %s fill does not depend on its length", (dtype) => {
  const [low, high, seed] = dtype === "i1" ? [0, 1, 7] : [-100, 90, 7];
  const draw = isFloatDtype(dtype) ? randomFloat : randomInt;
  for (const count of [0, 2, 150, 3000]) {
    const oneByOne = packElements(dtype, count, (index) => draw(low, high, seed, index));
    expect(fillBytes({ kind: "random", low, high, seed }, dtype, [count], "%a")).toEqual(oneByOne);
  }
});

test("a large random fill is computed once, and serves shorter buffers too", () => {
  const fill = { kind: "random", low: -50, high: 50, seed: 9 } as const;
  const [long, short] = [200_000, 100_000].map((count) => fillBytes(fill, "i16", [count], "%a"));
  expect(short!.buffer).toBe(long!.buffer);
  expect(short!.length).toBe(200_000);
  expect(short!.slice(0, 20)).toEqual(fillBytes(fill, "i16", [10], "%a"));
});

test.each([
  { kind: "constant", value: 1e39 },
  { kind: "random", low: -1e39, high: 0, seed: 1 },
] as const)("a $kind fill that is too large for its floats is refused", (fill) => {
  expect(() => fillBytes(fill, "f32", [2], "%a")).toThrow("must be a number that fits in float");
});
