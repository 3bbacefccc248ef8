// `compare`: files and flags become pairs, and each verdict is printed as it comes.
import { type CompareOptions, type CompareReply, refusal } from "@phiddle/engine/protocol";
import { EXIT_STATUS } from "../commands.ts";
import { EngineThread } from "../engine-thread.ts";
import { reasonOf } from "../errors.ts";
import { nameOf, readRequest } from "../input.ts";
import { paintFor } from "../terminal.ts";
import { type Plan, planPairs } from "./plan.ts";
import { type Comparison, type Files, type InputFile } from "./report.ts";
import { formatCounterexample, formatCulprit, formatProblems, formatRow, formatTally } from "./report.ts";

export const VERDICT_STATUS = { differ: 6, inconclusive: 7 };

interface CompareFlags extends Omit<CompareOptions, "source" | "against" | "args" | "globals"> {
  readonly against?: string;
  readonly againstDump?: number;
  readonly stage?: number;
  readonly arg?: CompareOptions["args"];
  readonly global?: CompareOptions["globals"];
  readonly strict?: boolean;
  readonly json?: boolean;
}

interface Job {
  readonly request: CompareOptions;
  readonly files: Files;
}

const { stdout, stderr } = process;

/** Of a link, only the text and the function count: its inputs would leave nothing to vary. */
async function readSide(path: string, flags: { function?: string; dump?: number }): Promise<InputFile & typeof flags> {
  try {
    const { source, function: chosen, dump } = await readRequest(path, flags);
    return { path, name: nameOf(path), text: source, function: chosen, dump };
  } catch (error) {
    throw new Error(`${nameOf(path)}: ${reasonOf(error)}`, { cause: error });
  }
}

async function readJob(path: string, secondPath: string | undefined, flags: CompareFlags): Promise<Job> {
  const { language, seconds, reassociate, prefix, trials, stage } = flags;
  if (path === "-" && secondPath === "-") throw new Error("only one of the two files can be standard input");
  if (prefix !== undefined && secondPath !== undefined) throw new Error("--prefix takes no second file");
  const first = await readSide(path, flags);
  const named = { function: flags.against, dump: flags.againstDump };
  const second = secondPath === undefined ? undefined : await readSide(secondPath, named);
  const { function: name, dump } = second ?? named;
  const counterpart = { source: second?.text, function: name, dump, stage };
  const against = Object.values(counterpart).some((part) => part !== undefined) ? counterpart : undefined;
  const subject = { source: first.text, function: first.function, dump: first.dump, language };
  return {
    request: { ...subject, against, prefix, trials, seconds, reassociate, args: flags.arg, globals: flags.global },
    files: [first, second ?? first],
  };
}

async function* comparePairs(engine: EngineThread, job: Job, plan: Plan, strict = false): AsyncGenerator<Comparison> {
  for (const { title, options } of plan.pairs) {
    const request = { ...job.request, ...options };
    const reply = await engine.reply<CompareReply>({ ...request, command: "compare" });
    yield { title, request, reply, outcome: strict && reply.caveat ? "differ" : (reply.verdict ?? reply.status) };
  }
}

/** A difference comes before an error, and that before a doubt. */
function exitStatusOf(comparisons: readonly Comparison[]): number {
  const outcomes = new Set(comparisons.map(({ outcome }) => outcome));
  if (outcomes.has("differ")) return VERDICT_STATUS.differ;
  const failed = comparisons.find(({ reply }) => reply.status !== "ok");
  if (failed) return EXIT_STATUS[failed.reply.status];
  return outcomes.has("inconclusive") ? VERDICT_STATUS.inconclusive : EXIT_STATUS.ok;
}

function printDetails(comparisons: readonly Comparison[], { isLog }: Plan, files: Files): void {
  // Every pair of a file repeats the file's warnings.
  const problems = new Set(comparisons.flatMap((comparison) => formatProblems(comparison, files, paintFor(stderr))));
  stderr.write([...problems].join(""));
  for (const comparison of comparisons) stdout.write(formatCounterexample(comparison, files, paintFor(stdout)));
  if (comparisons.length > 1) stdout.write(`\n${formatTally(comparisons)}`);
  if (isLog) stdout.write(formatCulprit(comparisons));
}

async function runJob(job: Job, { json, strict }: CompareFlags): Promise<number> {
  const engine = new EngineThread();
  const plan = await planPairs(engine, job.request);
  const titleWidth = plan.pairs.reduce((width, { title }) => Math.max(width, title.length), 0);
  const comparisons: Comparison[] = [];
  for await (const comparison of comparePairs(engine, job, plan, strict)) {
    const { title, reply } = comparison;
    comparisons.push(comparison);
    if (json) stdout.write(`${JSON.stringify({ pair: title || undefined, ...reply })}\n`);
    else if (reply.verdict || plan.pairs.length > 1) stdout.write(formatRow(comparison, titleWidth, paintFor(stdout)));
  }
  await engine.close();
  if (!json) printDetails(comparisons, plan, job.files);
  return exitStatusOf(comparisons);
}

function refuse(message: string, { json }: CompareFlags): number {
  if (json) stdout.write(`${JSON.stringify(refusal("invalid", message))}\n`);
  else stderr.write(`error: ${message}\n`);
  return EXIT_STATUS.invalid;
}

export async function compare(path: string, secondPath: string | undefined, flags: CompareFlags): Promise<void> {
  process.exitCode = await readJob(path, secondPath, flags).then(
    (job) => runJob(job, flags),
    (error) => refuse(reasonOf(error), flags),
  );
}
