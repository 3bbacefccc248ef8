// What is fuzzed: how each reader's inputs are made, and what is asked of it.
import assert from "node:assert";
import { Fault, type Module, verifyFunction } from "@phiddle/ir";
import { checkLlvm, parseLlvm, printModule } from "@phiddle/llvm";
import { checkMlir, parseMlir } from "@phiddle/mlir";
import { decodeFragment, mergeInputs, SnapshotError } from "@phiddle/protocol";
import { resolveChecks } from "../../../compare/src/pairs/checks.ts";
import { findPairs, resolvePair } from "../../../compare/src/pairs/index.ts";
import { findPasses } from "../../../compare/src/pairs/passes.ts";
import { compileRoots, linkRoots } from "../../../harness/src/entry-point.ts";
import type { Random } from "../../../ir/test/random.ts";
import { checkKernel, randomKernel } from "../../../optimizer/test/random-nests.ts";
import { pack, VERSION_1_LINKS } from "../../../protocol/test/links.ts";
import { openDocument } from "../../../source/src/document.ts";
import { describeGraph } from "../../../source/src/graph/describe.ts";
import { cleanPaste } from "../../../source/src/paste/index.ts";
import { commands } from "../../src/commands.ts";
import { mutateLoneOp } from "./lone-op.ts";
import { mutate, mutateJson } from "./mutate.ts";
import { pickSample, type Samples } from "./samples.ts";
import { randomTriangle } from "../../../optimizer/test/random-triangles.ts";

export interface Target {
  readonly make: (samples: Samples, random: Random) => string;
  /** Throws only if Phiddle is at fault. */
  readonly read: (input: string) => void | Promise<void>;
}

function mayRefuse(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
}

function mutantOf(samples: readonly string[], random: Random): string {
  return mutate(pickSample(samples, random), pickSample(samples, random), random);
}

/** Whatever a front end accepts must be valid, and fit to be drawn, compiled and printed. */
function use(module: Module, text: string): void {
  const functions = module.definitions().filter((fn) => !fn.error && !fn.isHidden);
  for (const fn of functions) {
    assert.ifError(verifyFunction(fn).find(({ severity }) => severity === "error")?.message);
    mayRefuse(() => describeGraph(fn, { text, language: fn.source ? "mlir" : "llvm" }));
    mayRefuse(() => new WebAssembly.Module(compileRoots(linkRoots(module, [fn.name]), [fn.name]).bytes));
  }
  if (![...module.functions.values(), ...module.variables.values()].some(({ error }) => error)) printModule(module);
}

const llvm: Target = {
  make: (samples, random) => mutantOf(samples[".ll"], random),
  read(source) {
    mayRefuse(() => checkLlvm(source));
    mayRefuse(() => parseLlvm(source).modules.forEach((module) => use(module, source)));
    if (source.includes("CHECK")) mayRefuse(() => resolveChecks({ source }));
  },
};

const mlir: Target = {
  make({ ".mlir": samples }, random) {
    const loneOp = random.oneIn(4) ? undefined : mutateLoneOp(random.pick(samples), random.pick(samples), random);
    return loneOp ?? mutantOf(samples, random);
  },
  read(source) {
    mayRefuse(() => checkMlir(source));
    mayRefuse(() => parseMlir(source).modules.forEach((module) => use(module, source)));
  },
};

const alive: Target = {
  make(samples, random) {
    const reports = samples[".txt"].filter((text) => text.includes("\n=>\n"));
    return mutate(random.pick(reports), random.pick(reports), random);
  },
  read(source) {
    mayRefuse(() => {
      const { functions, text } = openDocument({ source });
      for (const { module } of functions) use(module, text);
    });
    for (const { options } of findPairs({ source }).groups[0]?.pairs ?? [])
      mayRefuse(() => resolvePair({ source, ...options }));
  },
};

const withMargin = (text: string, margin: (line: number) => string): string =>
  text.replace(/^/gm, (_, offset: number) => margin(text.slice(0, offset).split("\n").length));

/** What happens to IR on its way to the clipboard. */
const JOURNEYS: readonly ((text: string) => string)[] = [
  (text) => `Why is this slow?\n\n\`\`\`llvm\n${text}\n\`\`\`\nThanks {`,
  (text) => `; *** IR Dump Before A on f ***\n${text}\n; *** IR Dump After B on f ***\n${text.replace("add", "sub")}`,
  (text) => `// -----// IR Dump After A (a) //----- //\n${text}\n// -----// IR Dump After B (b) //----- //\n${text}`,
  (text) => `--- a/f\n+++ b/f\n@@ -1 +1 @@\n${text.replace(/^/gm, "+")}`,
  (text) => text.replace(/^/gm, "> "),
  (text) => text.replaceAll("\n", "\x1b[0m\r\n"),
  (text) => withMargin(text, (line) => `${line} | `),
  (text) => withMargin(text, (line) => `1a2b3c4d (A 2024-03-01 10:00:00 +0100 ${line}) `),
];

const paste: Target = {
  make(samples, random) {
    const kind = random.pick(Object.values(samples).filter(({ length }) => length > 0));
    const travel = (): string => random.pick(JOURNEYS)(pickSample(kind, random).slice(0, 4000));
    const [text, donor] = [random.oneIn(3) ? pickSample(kind, random) : travel(), travel()];
    return mutate(random.oneIn(4) ? random.pick(JOURNEYS)(text) : text, donor, random);
  },
  read(source) {
    for (const dump of [undefined, 0]) {
      mayRefuse(() => assert.equal(cleanPaste(source, undefined, dump).text.length, source.length));
    }
    mayRefuse(() => findPasses({ source }));
  },
};

const link: Target = {
  make(_, random) {
    const [{ fragment, snapshot }, donor] = [random.pick(VERSION_1_LINKS), random.pick(VERSION_1_LINKS)];
    if (random.oneIn(8)) return mutate(fragment, donor.fragment, random);
    const json = random.oneIn(3)
      ? mutate(JSON.stringify(snapshot), JSON.stringify(donor.snapshot), random)
      : JSON.stringify(mutateJson(snapshot, donor.snapshot, random));
    return pack(json);
  },
  async read(fragment) {
    const snapshot = await decodeFragment(fragment).catch((error) => assert(error instanceof SnapshotError, error));
    if (!snapshot) return;
    const { source, dump, function: name, edits, inferred } = snapshot;
    const reply = commands.inputs({ source, dump, function: name, ...mergeInputs(edits, inferred) });
    assert(!reply.internal, reply.diagnostics[0]?.message);
  },
};

/** The optimiser's own tests make the short run of these. */
const nests: Target = {
  make: (_, random) => random.pick([randomKernel, randomTriangle])(random),
  read: (text) => void checkKernel(text),
};

export const TARGETS = { llvm, mlir, alive, paste, link };
export const LONG_RUN_TARGETS = { ...TARGETS, nests };
