// Times each command on generated programs of two sizes, and fails if its cost grows much faster than they do.
// An argument, such as 'llvm loops (check|compile)', is a pattern for the cases to run.
import { handle, requireOk } from "./support/engine.ts";
import { failIf, processorTimeSince } from "./support/figures.ts";
import { LLVM_SHAPES } from "./support/shapes/llvm.ts";
import { MLIR_SHAPES } from "./support/shapes/mlir.ts";
import type { Shape } from "./support/shapes/text.ts";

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

const filter = new RegExp(process.argv[3] ?? "");
let requestCount = 0;

/** In milliseconds of processor time. No two texts are equal, so nothing is remembered. */
async function time(request: object, text: string): Promise<number> {
  const source = text + " ".repeat(++requestCount);
  const start = process.cpuUsage();
  requireOk(await handle({ ...request, source, function: "main", seconds: SECONDS }));
  return processorTimeSince(start);
}

/** The large program is tried again only if it seems slow, as a collection of garbage can make it. */
async function measure(request: object, generate: Shape): Promise<[small: number, large: number]> {
  let [small, large] = [Infinity, Infinity];
  for (let tries = 0; tries < TRIES; tries++) small = Math.min(small, await time(request, generate(SMALL)));
  for (let tries = 0; tries < TRIES && large > WORST_RATIO * small; tries++) {
    large = Math.min(large, await time(request, generate(LARGE)));
  }
  return [small, large];
}

for (const [language, shapes] of Object.entries({ llvm: LLVM_SHAPES, mlir: MLIR_SHAPES })) {
  for (const [shape, generate] of Object.entries(shapes)) {
    for (const [command, request] of Object.entries(COMMANDS)) {
      const name = `${language} ${shape} ${command}`;
      if (!filter.test(name)) continue;
      const [small, large] = await measure(request, generate);
      const ratio = large / small;
      const times = [small, large].map((milliseconds) => `${milliseconds.toFixed(0).padStart(6)} ms`).join("");
      console.log(`${name.padEnd(26)}${times}${ratio.toFixed(1).padStart(7)}`);
      failIf(ratio > WORST_RATIO, `That is over ${WORST_RATIO}.`);
    }
  }
}
