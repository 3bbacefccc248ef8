import { expect, test } from "vitest";
import { Random } from "../../../ir/test/random.ts";
import { checkLoop, randomLoop } from "../../test/random-loops.ts";

const LOOPS = 300;

/** How many loops each transformation must reach: about two thirds of those that it does. */
const TRANSFORMATIONS = [
  { remark: /^vectorised/, fewest: 110 },
  { remark: /as a scan/, fewest: 4 },
  { remark: /iteration that wins/, fewest: 20 },
  { remark: /iteration that leaves/, fewest: 16 },
  { remark: /lane by lane/, fewest: 6 },
  { remark: /leave its inner loops/, fewest: 8 },
];

function remarksOn(text: string): string[] {
  try {
    return checkLoop(text);
  } catch (cause) {
    throw new Error(`this loop fails:\n${text}`, { cause });
  }
}

test("random loops keep their results, and enough of them are vectorised", { timeout: 300_000 }, () => {
  const random = new Random(1);
  const remarks = Array.from({ length: LOOPS }, () => remarksOn(randomLoop(random)));
  for (const { remark, fewest } of TRANSFORMATIONS) {
    const transformed = remarks.filter((messages) => messages.some((message) => remark.test(message)));
    expect.soft(transformed.length, String(remark)).toBeGreaterThanOrEqual(fewest);
  }
});
