import { expect, test } from "vitest";
import { DTYPES } from "../protocol/index.ts";
import { fillBytes } from "./buffers.ts";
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
