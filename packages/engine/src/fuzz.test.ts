// Whatever is pasted or linked, the outcome is a diagnostic. docs/architecture.md says how to run this for longer.
import { delimiter } from "node:path";
import { expect, test } from "vitest";
import { type Findings, fuzz } from "../test/fuzz/index.ts";
import { readSamples } from "../test/fuzz/samples.ts";
import { LONG_RUN_TARGETS, TARGETS } from "../test/fuzz/targets.ts";

const { FUZZ_SECONDS, FUZZ_SEED = 1, FUZZ_SAMPLES } = process.env;
const SHORT_RUN = 200;

const samples = readSamples(FUZZ_SAMPLES?.split(delimiter) ?? []);
const targets = Object.entries(FUZZ_SECONDS ? LONG_RUN_TARGETS : TARGETS);

test.for(targets)("no input of %s makes us throw", { timeout: 0 }, async ([name, target]) => {
  const end = performance.now() + Number(FUZZ_SECONDS) * 1000;
  const isEnough = ({ tried }: Findings) => (FUZZ_SECONDS ? performance.now() > end : tried === SHORT_RUN);
  const { tried, failures } = await fuzz(target, samples, Number(FUZZ_SEED), isEnough);
  if (FUZZ_SECONDS) console.log(`${name}: ${tried} inputs`);
  expect([...failures.values()]).toEqual([]);
});
