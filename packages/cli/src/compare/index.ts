// `compare`: files and flags become pairs, and each verdict is printed as it comes.
import type { CompareOptions, CompareReply } from "@phiddle/protocol";
import { askWithFiles, givenInputs, type InputFlags } from "../input/data-files.ts";
import { EngineThread } from "../engine-thread.ts";
import { reasonOf, refusalOf } from "../errors.ts";
import { EXIT_STATUS, fail } from "../exit.ts";
import { nameOf, readRequest } from "../input/source.ts";
import { offerLink, snapshotOfComparison } from "../links.ts";
import { jsonLine, paintFor } from "../output/terminal.ts";
import { type Plan, planPairs } from "./plan.ts";
import {
  formatCounterexample,
  formatCulprit,
  formatProblems,
  formatRow,
  formatTally,
  type InputFile,
  type InputFiles,
  type JudgedPair,
} from "./report.ts";

interface CompareFlags extends InputFlags, Omit<CompareOptions, "source" | "against" | "args" | "globals" | "ranges"> {
  readonly range?: CompareOptions["ranges"];
  readonly against?: string;
  readonly againstDump?: number;
  readonly stage?: number;
  readonly strict?: boolean;
  readonly json?: boolean;
}

interface ComparisonJob {
  readonly request: CompareOptions;
  readonly files: InputFiles;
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

async function readJob(path: string, secondPath: string | undefined, flags: CompareFlags): Promise<ComparisonJob> {
  const { language, seconds, reassociate, prefix, trials, ordinary, range: ranges, stage } = flags;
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
    request: {
      ...subject,
      against,
      prefix,
      trials,
      ordinary,
      ranges,
      seconds,
      reassociate,
      ...(await givenInputs(flags)),
    },
    files: [first, second ?? first],
  };
}

async function* comparePairs(
  engine: EngineThread,
  job: ComparisonJob,
  plan: Plan,
  flags: CompareFlags,
): AsyncGenerator<JudgedPair> {
  for (const { title, options } of plan.pairs) {
    const pair = { ...job.request, ...options, command: "compare" };
    const { request, reply } = await askWithFiles<CompareReply, CompareOptions>(engine, pair, flags);
    const outcome = flags.strict && reply.caveat ? "differ" : (reply.verdict ?? reply.status);
    yield { title, request, reply, outcome };
  }
}

/** A difference comes before an error, and that before a doubt. */
function exitStatusOf(comparisons: readonly JudgedPair[]): number {
  const outcomes = new Set(comparisons.map(({ outcome }) => outcome));
  if (outcomes.has("differ")) return EXIT_STATUS.differ;
  const failed = comparisons.find(({ reply }) => reply.status !== "ok");
  if (failed) return EXIT_STATUS[failed.reply.status];
  return outcomes.has("inconclusive") ? EXIT_STATUS.inconclusive : EXIT_STATUS.ok;
}

function printDetails(comparisons: readonly JudgedPair[], { isLog }: Plan, files: InputFiles): void {
  // Every pair of a file repeats the file's warnings.
  const problems = new Set(comparisons.flatMap((comparison) => formatProblems(comparison, files, paintFor(stderr))));
  stderr.write([...problems].join(""));
  for (const comparison of comparisons) stdout.write(formatCounterexample(comparison, files, paintFor(stdout)));
  if (comparisons.length > 1) stdout.write(`\n${formatTally(comparisons)}`);
  if (isLog) stdout.write(formatCulprit(comparisons));
}

async function runJob(job: ComparisonJob, flags: CompareFlags): Promise<number> {
  const { json } = flags;
  const engine = new EngineThread();
  const plan = await planPairs(engine, job.request);
  const titleWidth = plan.pairs.reduce((width, { title }) => Math.max(width, title.length), 0);
  const comparisons: JudgedPair[] = [];
  for await (const comparison of comparePairs(engine, job, plan, flags)) {
    const { title, reply } = comparison;
    comparisons.push(comparison);
    if (json) stdout.write(jsonLine(JSON.stringify({ pair: title || undefined, ...reply })));
    else if (reply.verdict || plan.pairs.length > 1) stdout.write(formatRow(comparison, titleWidth, paintFor(stdout)));
  }
  await engine.close();
  if (!json) printDetails(comparisons, plan, job.files);
  const bug = comparisons.find(({ reply }) => reply.internal);
  if (bug) stderr.write(await offerLink(snapshotOfComparison(bug.request)));
  return exitStatusOf(comparisons);
}

function refuse(error: unknown, { json }: CompareFlags): number {
  const reply = refusalOf(error);
  if (json) stdout.write(jsonLine(JSON.stringify(reply)));
  else fail(reasonOf(error));
  return EXIT_STATUS[reply.status];
}

export async function compare(path: string, secondPath: string | undefined, flags: CompareFlags): Promise<void> {
  // If the reader of the verdicts leaves early, the rest are unknown.
  process.exitCode = EXIT_STATUS.inconclusive;
  process.exitCode = await readJob(path, secondPath, flags)
    .then((job) => runJob(job, flags))
    .catch((error) => refuse(error, flags));
}
