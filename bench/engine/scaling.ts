// Times each command on generated programs of two sizes, and fails if its cost grows much faster than they do.
// An argument, such as 'llvm loops (check|compile)', is a pattern for the cases to run.
import { handle } from "../support/engine.ts";
import { chooseCases, failIf, processorTimeSince, requireOk, uncached } from "../support/figures.ts";
import { LLVM_GENERATORS } from "./generators/llvm.ts";
import { MLIR_GENERATORS } from "./generators/mlir.ts";
import type { ProgramGenerator } from "./generators/text.ts";

const [SMALL, LARGE] = [1000, 10_000];
const WORST_RATIO = 20;
const TRIES = 3;
const SECONDS = 120;

const args: unknown[] = [7, { dtype: "i32", shape: [64] }];

const COMMANDS = {
  check: { command: "check" },
  interpret: { command: "run", engine: "interpreter", args },
  wasm: { command: "run", engine: "wasm", args },
  compile: { command: "emit", to: "wasm" },
  compare: { command: "compare", against: { function: "main" }, args: args.with(0, null), trials: 8 },
};

/** In milliseconds of processor time. */
async function time(request: object, text: string): Promise<number> {
  const source = uncached(text);
  const start = process.cpuUsage();
  requireOk(await handle({ ...request, source, function: "main", seconds: SECONDS }));
  return processorTimeSince(start);
}

/** The large program is tried again only if it seems slow, as a collection of garbage can make it. */
async function measure(request: object, generate: ProgramGenerator): Promise<[small: number, large: number]> {
  let [small, large] = [Infinity, Infinity];
  for (let tries = 0; tries < TRIES; tries++) small = Math.min(small, await time(request, generate(SMALL)));
  for (let tries = 0; tries < TRIES && large > WORST_RATIO * small; tries++) {
    large = Math.min(large, await time(request, generate(LARGE)));
  }
  return [small, large];
}

const cases = Object.entries({ llvm: LLVM_GENERATORS, mlir: MLIR_GENERATORS }).flatMap(([language, generators]) =>
  Object.entries(generators).flatMap(([program, generate]) =>
    Object.entries(COMMANDS).map(([command, request]) => ({
      name: `${language} ${program} ${command}`,
      request,
      generate,
    })),
  ),
);

for (const { name, request, generate } of chooseCases(cases, (each) => each.name)) {
  const [small, large] = await measure(request, generate);
  const ratio = large / small;
  const times = [small, large].map((milliseconds) => `${milliseconds.toFixed(0).padStart(6)} ms`).join("");
  console.log(`${name.padEnd(26)}${times}${ratio.toFixed(1).padStart(7)}`);
  failIf(ratio > WORST_RATIO, `That is over ${WORST_RATIO}.`);
}
