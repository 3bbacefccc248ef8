// Times the WebAssembly that Phiddle emits against LLVM's, and the two compilers against each other.
import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { setFlagsFromString } from "node:v8";
import { FAMILIES } from "../kernels/index.ts";
import { chooseCases, failIf, geometricMean, requireOk, rounded, timed, uncached } from "../support/figures.ts";
import { library } from "../support/library.ts";
import { KernelInstance, makeWorkload, race, type BestCall, type Binary, type Workload } from "./instance.ts";
import type { Kernel } from "./kernel.ts";
import { compileWithLlvm, llvmBinaries } from "./toolchain.ts";

const HEATS = 8;
const HEAT_MILLISECONDS = 80;
const HEATS_PER_COMPILATION = 3;
/** How many of LLVM's modules go on to the heats. */
const FINALISTS = 2;
/** A lower speed is a loss, and not noise. */
const SLOWER = 0.9;

// V8's optimising tier, from the first call.
setFlagsFromString("--no-liftoff");

interface Contest {
  readonly workload: Workload;
  /** Of LLVM's plain module, whose results are taken as right. */
  readonly reference: KernelInstance;
  readonly binaries: readonly Binary[];
  /** Of every heat so far. */
  readonly calls: BestCall[];
  readonly compileTimes: Record<Binary["compiler"], number[]>;
}

function readKernels(): Kernel[] {
  return Object.entries(FAMILIES).flatMap(([family, entries]) =>
    entries.map((entry) => {
      const { name, ext } = parse(entry.file);
      const source = readFileSync(new URL(`../kernels/${family}/${entry.file}`, import.meta.url), "utf8");
      return { ...entry, name, family, source, language: ext === ".mlir" ? "mlir" : "llvm" };
    }),
  );
}

async function compileWithPhiddle({ source, language }: Kernel): Promise<Binary> {
  const { base64 } = requireOk(await library.emit({ source: uncached(source), language, to: "wasm" }));
  return { compiler: "phiddle", bytes: Buffer.from(base64!, "base64") };
}

const fastestFirst = (calls: readonly BestCall[]): BestCall[] =>
  calls.toSorted((a, b) => a.milliseconds - b.milliseconds);

/** A recipe counts only if it keeps the result exactly: a tolerance is for libm, and gives no leave to reorder floats. */
function chooseFinalists(workload: Workload, binaries: readonly Binary[], reference: KernelInstance): Binary[] {
  const correct = binaries.flatMap((binary) => {
    try {
      const instance = new KernelInstance(workload, binary);
      return instance.findMismatch(reference) ? [] : [instance];
    } catch {
      // The recipe made a module that traps or does not end.
      return [];
    }
  });
  const calls = race(correct, correct.length > FINALISTS ? 3 * HEAT_MILLISECONDS : 0);
  if (calls.length === 0) throw new Error(`LLVM's module ${reference.findMismatch(reference)}`);
  return fastestFirst(calls)
    .slice(0, FINALISTS)
    .map(({ binary }) => binary);
}

async function prepare(kernel: Kernel): Promise<Contest> {
  const workload = makeWorkload(kernel);
  const candidates = llvmBinaries(kernel);
  const reference = new KernelInstance(workload, candidates[0]!);
  const binaries = [...chooseFinalists(workload, candidates, reference), await compileWithPhiddle(kernel)];
  return { workload, reference, binaries, calls: [], compileTimes: { llvm: [], phiddle: [] } };
}

/** Each heat has new instances, since the pages of memory that one is given can favour it. */
function timeCalls({ workload, reference, binaries, calls }: Contest): void {
  const instances = binaries.map((binary) => new KernelInstance(workload, binary));
  const requireCorrect = (instance: KernelInstance): void => {
    const mismatch = instance.findMismatch(reference, workload.kernel.tolerance);
    if (mismatch) throw new Error(`wrong result from ${instance.binary.compiler}: ${mismatch}`);
  };
  instances.forEach(requireCorrect);
  calls.push(...race(instances, HEAT_MILLISECONDS));
  instances.forEach(requireCorrect);
}

async function timeCompilers({ workload: { kernel }, compileTimes }: Contest): Promise<void> {
  compileTimes.llvm.push((await timed(() => compileWithLlvm(kernel))).milliseconds);
  // The first request wakes the engine's thread.
  for (let count = 0; count < 2; count++) {
    compileTimes.phiddle.push((await timed(() => compileWithPhiddle(kernel))).milliseconds);
  }
}

/** Each heat goes through all the kernels, so that a noisy second spoils only one of a kernel's heats. */
async function runContests(kernels: readonly Kernel[]): Promise<Contest[]> {
  const contests = new Map<Kernel, Contest>();
  async function dropOnFailure(kernel: Kernel, step: () => Promise<unknown>): Promise<void> {
    try {
      await step();
    } catch (error) {
      failIf(true, `${kernel.name}: ${String(error)}`);
      contests.delete(kernel);
    }
  }
  console.log("Compiling the kernels. LLVM's modules are kept for the next run.");
  for (const kernel of kernels) await dropOnFailure(kernel, async () => contests.set(kernel, await prepare(kernel)));
  console.log(`Timing ${HEATS} heats.`);
  for (let heat = 0; heat < HEATS; heat++) {
    for (const [kernel, contest] of contests) await dropOnFailure(kernel, async () => timeCalls(contest));
    if (heat % HEATS_PER_COMPILATION !== 0) continue;
    for (const [kernel, contest] of contests) await dropOnFailure(kernel, () => timeCompilers(contest));
  }
  return [...contests.values()];
}

interface Score {
  readonly kernel: Kernel;
  /** LLVM's time over Phiddle's, for a call and for compiling. */
  readonly speed: number;
  readonly compileSpeed: number;
  readonly columns: Record<string, string | number>;
}

function score({ workload: { kernel }, calls, compileTimes }: Contest): Score {
  const bestOf = (compiler: Binary["compiler"]): BestCall =>
    fastestFirst(calls).find(({ binary }) => binary.compiler === compiler)!;
  const [llvm, phiddle] = [bestOf("llvm"), bestOf("phiddle")];
  const speed = llvm.milliseconds / phiddle.milliseconds;
  const compileTime = Math.min(...compileTimes.phiddle);
  const compileSpeed = Math.min(...compileTimes.llvm) / compileTime;
  const columns = {
    recipe: llvm.binary.recipe!,
    "LLVM, ms": rounded(llvm.milliseconds, 3),
    "Phiddle, ms": rounded(phiddle.milliseconds, 3),
    speed: rounded(speed, 2),
    "compile, ms": rounded(compileTime, 1),
    "compile speed": rounded(compileSpeed, 1),
  };
  return { kernel, speed, compileSpeed, columns };
}

function summarise(scores: readonly Score[]): Record<string, number> {
  const speeds = scores.map(({ speed }) => speed);
  return {
    kernels: scores.length,
    speed: rounded(geometricMean(speeds), 2),
    worst: rounded(Math.min(...speeds), 2),
    best: rounded(Math.max(...speeds), 2),
    [`below ${SLOWER}`]: speeds.filter((speed) => speed < SLOWER).length,
    "compile speed": rounded(geometricMean(scores.map(({ compileSpeed }) => compileSpeed)), 1),
  };
}

function report(scores: readonly Score[]): void {
  console.table(Object.fromEntries(scores.map(({ kernel, columns }) => [kernel.name, columns])));
  const families = [...new Set(scores.map(({ kernel }) => kernel.family))];
  const rows = families.map((family) => [family, summarise(scores.filter(({ kernel }) => kernel.family === family))]);
  console.log("A speed is LLVM's time over Phiddle's. That of several kernels is their geometric mean.");
  const tuned = scores.filter(({ kernel }) => kernel.family !== "untuned");
  console.table({ ...Object.fromEntries(rows), ...(tuned.length > 0 && { "all but untuned": summarise(tuned) }) });
}

const contests = await runContests(chooseCases(readKernels(), ({ family, name }) => `${family}/${name}`));
if (contests.length > 0) report(contests.map(score));
