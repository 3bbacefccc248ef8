// Schedules the work of a comparison, in a worker that Stop can end.
//
// There is no queue. After each task, `nextTask` looks at the state and picks the most urgent thing that is missing:
// the plan, the open pair's verdict, its evidence, a search that the user asked for, and then the other pairs in order.
// So opening a pair moves it to the front.
import {
  type CompareOptions,
  type CompareReply,
  type CompareView,
  DEFAULT_SECONDS,
  editedPart,
  type SomeInputs,
  wholeInputs,
} from "@phiddle/protocol";
import { create } from "zustand";
import { shallow } from "zustand/shallow";
import { chooseComparison } from "../state/actions.ts";
import { announce } from "../state/announcement.ts";
import { bindInputs, askForInputs } from "../state/pinning.ts";
import { type Edits, inputsOf, ownEdits, useWorkspace } from "../state/workspace.ts";
import { explainRejection, type TimeLimit } from "../workers/EngineWorker.ts";
import { isSameJson } from "../workers/equal.ts";
import { noteIfInternal } from "../workers/failures.ts";
import { type Caller, Job, type JobWorker } from "../workers/Job.ts";
import { QUERY_LIMIT } from "../workers/query.ts";
import { useCompareActivity } from "./activity.ts";
import { type CompareSetup, findOpenPair, makePlan, type PairPlan, parametersOf } from "./plan.ts";

/** A search that the user asks to be longer may take this long. */
const LONG_SECONDS = 60;
/** The engine enforces its own time limit. The worker is ended only if no reply has come this long after it. */
const GRACE_SECONDS = 5;

/** What is known of one pair. */
export interface PairResult {
  readonly reply: CompareReply;
  /** The number of trials that was asked for, if not the default. */
  readonly trials?: number;
  /** The inputs that came with a link. No others were tried. */
  readonly replayed?: SomeInputs;
  /** The user's edits of the first function's inputs, as they then were. */
  readonly edits?: Edits;
  /** The reply of a second search, with those edits held fixed. If it found more than the first, it is also `reply`. */
  readonly edited?: CompareReply;
}

interface PairSearch {
  readonly index: number;
  readonly trials?: number;
}

export interface Verdicts {
  /** The setup that the plan and rows belong to. They stay on show, as stale, until the next setup has a plan. */
  readonly setup?: CompareSetup;
  readonly plan?: PairPlan;
  readonly rows: readonly (PairResult | undefined)[];
  /** The two sides of the row that was last open. */
  readonly evidence?: { readonly row: PairResult; readonly view: CompareView };
  /** A search that the user asked for, whose result replaces a row. */
  readonly rerun?: PairSearch;
  /** The setup that Stop interrupted. After that, only pairs that the user opens are compared. */
  readonly stopped?: CompareSetup;
}

type CompareTask = (worker: Caller) => Promise<Partial<Verdicts>>;

export const useVerdicts = create<Verdicts>(() => ({ rows: [] }));

const job = new Job();
let wanted: CompareSetup | undefined;

/** Starts whatever work `setup` and the open pair still need, and cancels work on any other setup. */
export function schedule(setup: CompareSetup): void {
  if (!isSameJson(setup, wanted)) {
    cancel();
    wanted = setup;
    useVerdicts.setState({ stopped: undefined, rerun: undefined });
  }
  if (job.isBusy) return;
  forgetRowsOfOtherEdits();
  if (nextTask()) job.start(work);
}

function editsOf(index: number): Edits | undefined {
  const { functions, pairs } = useVerdicts.getState().plan!;
  const first = functions.find(({ name }) => name === pairs[index]!.options.function);
  return inputsOf(ownEdits(useWorkspace.getState(), first));
}

function forgetRowsOfOtherEdits(): void {
  const { rows } = useVerdicts.getState();
  const kept = rows.map((row, index) =>
    row && (row.replayed || isSameJson(row.edits, editsOf(index))) ? row : undefined,
  );
  if (!shallow(kept, rows)) useVerdicts.setState({ rows: kept });
}

export function resume(): void {
  const { stopped } = useVerdicts.getState();
  announce(undefined);
  useVerdicts.setState({ stopped: undefined });
  if (stopped) schedule(stopped);
}

export function rerunSearch(search: PairSearch): void {
  useVerdicts.setState({ rerun: search });
  chooseComparison({ pair: useWorkspace.getState().comparison.pair });
  schedule(wanted!);
}

function stop(): void {
  cancel();
  useVerdicts.setState({ stopped: wanted, rerun: undefined });
}

/** Cancels the work in progress. `schedule` resumes it. */
export function cancel(): void {
  job.cancel();
  useCompareActivity.setState({ stop: undefined });
}

async function work(worker: JobWorker): Promise<void> {
  announce(undefined);
  useCompareActivity.setState({ stop });
  // If the engine cannot be asked, the plan says why.
  await bindInputs().catch(() => undefined);
  if (!worker.isWanted()) return;
  for (let task = nextTask(); task; task = nextTask()) useVerdicts.setState(await task(worker));
  useCompareActivity.setState({ stop: undefined });
}

function nextTask(): CompareTask | undefined {
  const { setup, plan, rows, evidence, rerun, stopped } = useVerdicts.getState();
  if (!plan || !isSameJson(setup, wanted)) return (worker) => fetchPlan(worker, wanted!);

  const { pair, counterexample } = useWorkspace.getState().comparison;
  const open = findOpenPair(plan.pairs, pair);
  if (open !== undefined) {
    const row = rows[open];
    const awaitsReplay = counterexample !== undefined && counterexample !== row?.replayed;
    if (!row || awaitsReplay) return (worker) => comparePair(worker, { index: open }, counterexample);
    if (evidence?.row !== row) return (worker) => fetchEvidence(worker, open, row);
  }
  if (rerun) return async (worker) => ({ ...(await comparePair(worker, rerun)), rerun: undefined });
  const index = rows.indexOf(undefined);
  return index < 0 || stopped ? undefined : (worker) => comparePair(worker, { index });
}

async function fetchPlan(worker: Caller, setup: CompareSetup): Promise<Partial<Verdicts>> {
  const plan = await worker
    .call((engine) => makePlan(engine, setup), QUERY_LIMIT)
    .catch((error): PairPlan => {
      return { groups: [], functions: [], basis: setup.basis, pairs: [], failure: explainRejection(error) };
    });
  noteIfInternal(plan.failure);
  return { setup, plan, rows: plan.pairs.map(() => undefined), evidence: undefined };
}

async function comparePair(
  worker: Caller,
  { index, trials }: PairSearch,
  replayed?: SomeInputs,
): Promise<Partial<Verdicts>> {
  const seconds = trials ? LONG_SECONDS : DEFAULT_SECONDS;
  const request = { ...requestFor(index), trials, seconds };
  const search = (fixed?: SomeInputs): Promise<CompareReply> =>
    worker.call((engine) => engine.compare({ ...request, ...fixed }), limitOf(seconds)).catch(explainRejection);
  const edits = editsOf(index);
  const free = await search(replayed);
  const triesEdits = edits && !replayed && free.status === "ok" && free.verdict !== "differ";
  const edited = triesEdits ? await search(await completeEdits(worker, request, edits)) : undefined;
  const saysMore = edited?.verdict === "differ" || (edited?.verdict === "agree" && free.verdict === "inconclusive");
  const row = { reply: saysMore ? edited : free, trials, replayed, edits, edited };
  return { rows: useVerdicts.getState().rows.with(index, row) };
}

/** A search keeps whole inputs fixed, so the parts that the user left open are inferred first. */
async function completeEdits(worker: Caller, request: CompareOptions, edits: Edits): Promise<SomeInputs> {
  const all = await askForInputs(request, edits, worker);
  return wholeInputs(all ? editedPart(all, edits) : edits);
}

/** The search is not repeated: the sides run on what it found. */
async function fetchEvidence(worker: Caller, index: number, row: PairResult): Promise<Partial<Verdicts>> {
  const { counterexample, caveat } = row.reply;
  const request = {
    ...asCompared(requestFor(index), row.reply),
    ...(counterexample ?? caveat?.counterexample),
    trials: 1,
  };
  const view = await worker
    .call((engine) => engine.viewComparison(request), limitOf(DEFAULT_SECONDS))
    .catch(explainRejection);
  return { evidence: { row, view } };
}

/** The request for the functions that were in fact compared: an internal function may be compared through a caller. */
function asCompared(request: CompareOptions, { functions }: CompareReply): CompareOptions {
  const name = functions?.[0] ?? request.function;
  if (name === request.function) return request;
  const against = typeof request.against === "object" ? { ...request.against, function: name } : request.against;
  return { ...request, function: name, against, ranges: undefined };
}

function requestFor(index: number): CompareOptions {
  const { setup, plan } = useVerdicts.getState();
  const { source, dump, reassociate, ordinary, ranges: all = {} } = setup!;
  const names = ["*", ...parametersOf(plan!, index)];
  const ranges = Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
  return { source, dump, reassociate, ordinary, ranges, ...plan!.pairs[index]!.options };
}

function limitOf(seconds: number): TimeLimit {
  return { seconds: seconds + GRACE_SECONDS, message: `the comparison did not end within ${seconds} s` };
}
