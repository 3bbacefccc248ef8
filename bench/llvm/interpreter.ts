// Times Phiddle's interpreter, with every check on, against `lli -force-interpreter`. Each program prints a checksum.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { chooseCases, geometricMean, requireOk, rounded, timed, uncached } from "../support/figures.ts";
import { library } from "../support/library.ts";
import { runTool } from "../support/tools.ts";

const PROGRAMS = join(import.meta.dirname, "../programs");
const TURNS = 3;

async function interpret(source: string): Promise<string | undefined> {
  return requireOk(await library.run({ source: uncached(source), language: "llvm", engine: "interpreter" })).stdout;
}

/** The shortest run of each, in milliseconds. */
async function measure(path: string): Promise<{ lli: number; phiddle: number }> {
  const source = readFileSync(path, "utf8");
  const best = { lli: Infinity, phiddle: Infinity };
  for (let turn = 0; turn < TURNS; turn++) {
    const lli = await timed(() => runTool("lli", ["-force-interpreter", path]));
    const phiddle = await timed(() => interpret(source));
    if (phiddle.result !== lli.result) throw new Error(`${path} printed ${phiddle.result}, but ${lli.result} in lli`);
    best.lli = Math.min(best.lli, lli.milliseconds);
    best.phiddle = Math.min(best.phiddle, phiddle.milliseconds);
  }
  return best;
}

const rows: Record<string, Record<string, number>> = {};
const speeds: number[] = [];
for (const file of chooseCases(readdirSync(PROGRAMS), (name) => name)) {
  const { lli, phiddle } = await measure(join(PROGRAMS, file));
  speeds.push(lli / phiddle);
  rows[parse(file).name] = {
    "lli, ms": Math.round(lli),
    "Phiddle, ms": Math.round(phiddle),
    speed: rounded(lli / phiddle, 2),
  };
}
console.table({ ...rows, "geometric mean": { speed: rounded(geometricMean(speeds), 2) } });
