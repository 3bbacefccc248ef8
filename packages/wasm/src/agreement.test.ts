import { test } from "vitest";
import { expectAgreement } from "../test/engines.ts";
import { INPUT_BYTES, randomArithmetic, SLOT_BYTES } from "../test/random-arithmetic.ts";
import { randomControl } from "../test/random-control.ts";
import { Random } from "../test/random.ts";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const OPERATIONS = 6;

test.each(seeds(150))("random arithmetic %i agrees with the interpreter", (seed) => {
  const random = new Random(seed);
  const output = new Uint8Array(OPERATIONS * SLOT_BYTES).fill(0x5a);
  expectAgreement(randomArithmetic(random, OPERATIONS), [random.bytes(INPUT_BYTES), output]);
});

test.each(seeds(80))("random control flow %i agrees with the interpreter", (seed) => {
  const random = new Random(seed);
  expectAgreement(randomControl(random, 1 + (seed % 11), seed % 3 === 0), [random.bytes(4), new Uint8Array(256)]);
});
