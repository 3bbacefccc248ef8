// ELK's worker, which is fetched when first needed.
import Elk, { type ELK } from "elkjs/lib/elk-api.js";
import workerUrl from "elkjs/lib/elk-worker.min.js?url";
import { lifeOf, unlessAborted, withSecondChance } from "../../workers/life.ts";
import { layOut, type Layout } from "./layout.ts";
import { LARGE_GRAPH, type Scene } from "./scene.ts";

/** ELK takes half the time once the browser has compiled it, so it repeats a small layout while it has no other. */
const PRACTICE = { enoughNodes: 600, largestScene: 60, delayMilliseconds: 1000 };

interface Job {
  readonly scene: Scene;
  readonly resolve: (layout: Layout) => void;
  readonly reject: (error: unknown) => void;
}

/** The worker was ended for the sake of one job. The others start again. */
class Abandoned extends Error {}

let connection: { readonly elk: ELK; readonly life: AbortController } | undefined;
let nodesLaidOut = 0;
let practiceDelay: ReturnType<typeof setTimeout> | undefined;
/** All the graphs on the page share the worker. */
const jobs = new Set<Job>();

/** Once the signal is aborted, it may never settle. */
export function layOutInWorker(scene: Scene, signal: AbortSignal): Promise<Layout> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const job = { scene, resolve, reject };
    jobs.add(job);
    signal.addEventListener("abort", () => abandon(job));
    void start(job);
  });
}

function layOutOnce(scene: Scene): Promise<Layout> {
  if (!connection || connection.life.signal.aborted) {
    const worker = new Worker(workerUrl);
    connection = { elk: new Elk({ workerFactory: () => worker }), life: lifeOf(worker) };
    nodesLaidOut = 0;
  }
  return unlessAborted(layOut(scene, connection.elk), connection.life.signal);
}

async function start(job: Job): Promise<void> {
  clearTimeout(practiceDelay);
  try {
    job.resolve(await withSecondChance(() => layOutOnce(job.scene)));
    nodesLaidOut += job.scene.nodes.length;
    practiceDelay = setTimeout(() => void practise(job.scene).catch(() => undefined), PRACTICE.delayMilliseconds);
  } catch (error) {
    if (error instanceof Abandoned) return jobs.has(job) ? start(job) : undefined;
    if (jobs.has(job)) job.reject(error);
  }
  jobs.delete(job);
}

/** A new worker costs more than the rest of a small layout. */
function abandon(job: Job): void {
  if (jobs.delete(job) && job.scene.nodes.length > LARGE_GRAPH) connection?.life.abort(new Abandoned());
}

async function practise(scene: Scene): Promise<void> {
  if (jobs.size > 0 || nodesLaidOut >= PRACTICE.enoughNodes) return;
  if (scene.nodes.length > PRACTICE.largestScene || scene.edges.length === 0) return;
  nodesLaidOut += scene.nodes.length;
  await layOutOnce(scene);
  await practise(scene);
}
