import { expect, test } from "vitest";
import { Random } from "../../../ir/test/random.ts";
import { checkKernel, randomKernel } from "../../test/random-nests.ts";
import { randomTriangle } from "../../test/random-triangles.ts";

/** How many kernels each transformation must reach: about two thirds of those that it does. */
const GENERATORS = [
  {
    make: randomKernel,
    kernels: 300,
    transformations: [
      { remark: /^vectorised, .*pointers do not overlap/, fewest: 48 },
      { remark: /with its inner loops/, fewest: 45 },
      { remark: /^unrolled and jammed/, fewest: 20 },
      { remark: /transposed/, fewest: 20 },
      { remark: /^interchanged/, fewest: 36 },
      { remark: /neighbouring stores/, fewest: 13 },
      { remark: /became selects/, fewest: 6 },
      { remark: /^fused/, fewest: 5 },
      { remark: /separate loops/, fewest: 6 },
    ],
  },
  {
    make: randomTriangle,
    kernels: 150,
    transformations: [
      { remark: /^vectorised.*runs one at a time/, fewest: 22 },
      { remark: /jammed.*runs one at a time/, fewest: 4 },
      { remark: /^split/, fewest: 3 },
      { remark: /packed/, fewest: 2 },
    ],
  },
];

function remarksOn(text: string): string[] {
  try {
    return checkKernel(text);
  } catch (cause) {
    throw new Error(`this kernel fails:\n${text}`, { cause });
  }
}

test.for(GENERATORS)(
  "$make.name keeps its results, and enough kernels are transformed",
  { timeout: 300_000 },
  ({ make, kernels, transformations }) => {
    const random = new Random(1);
    const remarks = Array.from({ length: kernels }, () => remarksOn(make(random)));
    for (const { remark, fewest } of transformations) {
      const transformed = remarks.filter((messages) => messages.some((message) => remark.test(message)));
      expect.soft(transformed.length, String(remark)).toBeGreaterThanOrEqual(fewest);
    }
  },
);
