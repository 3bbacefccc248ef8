import { expect, test } from "vitest";
import { Random } from "../../../ir/test/random.ts";
import { checkKernel, randomKernel } from "../../test/random-nests.ts";

const KERNELS = 400;

/** How many kernels each transformation must reach: about two thirds of those that it does. */
const TRANSFORMATIONS = [
  { remark: /^vectorised, .*pointers do not overlap/, fewest: 64 },
  { remark: /with its inner loops/, fewest: 70 },
  { remark: /^unrolled and jammed/, fewest: 25 },
  { remark: /transposed/, fewest: 48 },
  { remark: /^interchanged/, fewest: 75 },
  { remark: /neighbouring stores/, fewest: 16 },
  { remark: /became selects/, fewest: 16 },
  { remark: /separate loops/, fewest: 4 },
];

function remarksOn(text: string): string[] {
  try {
    return checkKernel(text);
  } catch (cause) {
    throw new Error(`this kernel fails:\n${text}`, { cause });
  }
}

test("random kernels keep their results, and enough of them are transformed", { timeout: 300_000 }, () => {
  const random = new Random(1);
  const remarks = Array.from({ length: KERNELS }, () => remarksOn(randomKernel(random)));
  for (const { remark, fewest } of TRANSFORMATIONS) {
    const transformed = remarks.filter((messages) => messages.some((message) => remark.test(message)));
    expect.soft(transformed.length, String(remark)).toBeGreaterThanOrEqual(fewest);
  }
});
