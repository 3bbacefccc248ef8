// Compares the pairs of a plan one after another, the open pair first, in a worker that Stop can end.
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
import { bindInputs, inferInputs } from "../state/pinning.ts";
import { type Edits, inputsOf, ownEdits, useWorkspace } from "../state/workspace.ts";
import { noteIfInternal } from "../workers/bugs.ts";
import { explainRejection, type TimeLimit } from "../workers/EngineWorker.ts";
import { isSameJson } from "../workers/equal.ts";
import { type Caller, Job, type JobWorker } from "../workers/Job.ts";
import { QUERY_LIMIT } from "../workers/query.ts";
import { useCompareActivity } from "./activity.ts";
import { findOpenPair, makePlan, parametersOf, type Order, type Plan } from "./plan.ts";

/** A search that the user asks to be longer may take this long. */
const LONG_SECONDS = 60;
/** The engine keeps to its limit by itself. This is the time that it has to say so. */
const GRACE_SECONDS = 5;

/** What is known of one pair. */
export interface Row {
  readonly reply: CompareReply;
  /** How many inputs were asked for, if not as many as the engine likes. */
  readonly trials?: number;
  /** The inputs that came with a link. No others were tried. */
  readonly replayed?: SomeInputs;
  /** The user's edits of the first function's inputs, as they then were. */
  readonly edits?: Edits;
  /** Of a further search that kept those fixed. If it found more, it is the `reply` too. */
  readonly edited?: CompareReply;
}

interface Search {
  readonly index: number;
  readonly trials?: number;
}

export interface Verdicts {
  /** What the plan and its rows are for. They stay, as stale, until the next order has its plan. */
  readonly order?: Order;
  readonly plan?: Plan;
  readonly rows: readonly (Row | undefined)[];
  /** The two sides of the row that was last open. */
  readonly evidence?: { readonly row: Row; readonly view: CompareView };
  /** A search that is to take the place of a row. */
  readonly again?: Search;
  /** The order that Stop cut short. Only a pair that the user then opens is still compared. */
  readonly stopped?: Order;
}

type Task = (worker: Caller) => Promise<Partial<Verdicts>>;

export const useVerdicts = create<Verdicts>(() => ({ rows: [] }));

const job = new Job();
let wanted: Order | undefined;

/** Does whatever `order` and the open pair still lack. Work on any other order is given up. */
export function pursue(order: Order): void {
  if (!isSameJson(order, wanted)) {
    abandon();
    wanted = order;
    useVerdicts.setState({ stopped: undefined, again: undefined });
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
  if (stopped) pursue(stopped);
}

export function searchAgain(search: Search): void {
  useVerdicts.setState({ again: search });
  chooseComparison({ pair: useWorkspace.getState().comparison.pair });
  pursue(wanted!);
}

function stop(): void {
  abandon();
  useVerdicts.setState({ stopped: wanted, again: undefined });
}

/** `pursue` takes the work up again. */
export function abandon(): void {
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

function nextTask(): Task | undefined {
  const { order, plan, rows, evidence, again, stopped } = useVerdicts.getState();
  if (!plan || !isSameJson(order, wanted)) return (worker) => fetchPlan(worker, wanted!);

  const { pair, counterexample } = useWorkspace.getState().comparison;
  const open = findOpenPair(plan.pairs, pair);
  if (open !== undefined) {
    const row = rows[open];
    const awaitsReplay = counterexample !== undefined && counterexample !== row?.replayed;
    if (!row || awaitsReplay) return (worker) => judge(worker, { index: open }, counterexample);
    if (evidence?.row !== row) return (worker) => fetchEvidence(worker, open, row);
  }
  if (again) return async (worker) => ({ ...(await judge(worker, again)), again: undefined });
  const index = rows.indexOf(undefined);
  return index < 0 || stopped ? undefined : (worker) => judge(worker, { index });
}

async function fetchPlan(worker: Caller, order: Order): Promise<Partial<Verdicts>> {
  const plan = await worker
    .call((engine) => makePlan(engine, order), QUERY_LIMIT)
    .catch((error): Plan => {
      return { groups: [], functions: [], basis: order.basis, pairs: [], obstacle: explainRejection(error) };
    });
  noteIfInternal(plan.obstacle);
  return { order, plan, rows: plan.pairs.map(() => undefined), evidence: undefined };
}

async function judge(worker: Caller, { index, trials }: Search, replayed?: SomeInputs): Promise<Partial<Verdicts>> {
  const seconds = trials ? LONG_SECONDS : DEFAULT_SECONDS;
  const request = { ...requestFor(index), trials, seconds };
  const search = (fixed?: SomeInputs): Promise<CompareReply> =>
    worker.call((engine) => engine.compare({ ...request, ...fixed }), limitOf(seconds)).catch(explainRejection);
  const edits = editsOf(index);
  const free = await search(replayed);
  const triesEdits = edits && !replayed && free.status === "ok" && free.verdict !== "differ";
  const edited = triesEdits ? await search(await fixEdits(worker, request, edits)) : undefined;
  const saysMore = edited?.verdict === "differ" || (edited?.verdict === "agree" && free.verdict === "inconclusive");
  const row = { reply: saysMore ? edited : free, trials, replayed, edits, edited };
  return { rows: useVerdicts.getState().rows.with(index, row) };
}

/** A search keeps whole inputs fixed, so the parts that the user left open are inferred first. */
async function fixEdits(worker: Caller, request: CompareOptions, edits: Edits): Promise<SomeInputs> {
  const all = await inferInputs(request, edits, worker);
  return wholeInputs(all ? editedPart(all, edits) : edits);
}

/** The search is not repeated: the sides run on what it found. */
async function fetchEvidence(worker: Caller, index: number, row: Row): Promise<Partial<Verdicts>> {
  const { counterexample, caveat } = row.reply;
  const request = {
    ...asJudged(requestFor(index), row.reply),
    ...(counterexample ?? caveat?.counterexample),
    trials: 1,
  };
  const view = await worker
    .call((engine) => engine.viewComparison(request), limitOf(DEFAULT_SECONDS))
    .catch(explainRejection);
  return { evidence: { row, view } };
}

/** An internal function may have been judged through a caller. */
function asJudged(request: CompareOptions, { functions }: CompareReply): CompareOptions {
  const name = functions?.[0] ?? request.function;
  if (name === request.function) return request;
  const against = typeof request.against === "object" ? { ...request.against, function: name } : request.against;
  return { ...request, function: name, against, ranges: undefined };
}

function requestFor(index: number): CompareOptions {
  const { order, plan } = useVerdicts.getState();
  const { source, dump, reassociate, ordinary, ranges: all = {} } = order!;
  const names = ["*", ...parametersOf(plan!, index)];
  const ranges = Object.fromEntries(Object.entries(all).filter(([name]) => names.includes(name)));
  return { source, dump, reassociate, ordinary, ranges, ...plan!.pairs[index]!.options };
}

function limitOf(seconds: number): TimeLimit {
  return { seconds: seconds + GRACE_SECONDS, message: `the comparison did not end within ${seconds} s` };
}
