// ELK's worker, which is fetched when first needed.
import Elk, { type ELK } from "elkjs/lib/elk-api.js";
import workerUrl from "elkjs/lib/elk-worker.min.js?url";
import { lifetimeOf, unlessAborted, withRetry } from "../../workers/failures.ts";
import { type GraphLayout, layOut } from "./layout.ts";
import { LARGE_GRAPH, type Scene } from "./scene.ts";

/** ELK is twice as fast once the JIT has compiled it, so an idle worker repeats a small layout to warm up. */
const WARM_UP = { enoughNodes: 600, largestScene: 60, delayMilliseconds: 1000 };

interface LayoutJob {
  readonly scene: Scene;
  readonly resolve: (layout: GraphLayout) => void;
  readonly reject: (error: unknown) => void;
}

/** The worker was ended to cancel one job. The others start again. */
class Cancelled extends Error {}

let connection: { readonly elk: ELK; readonly lifetime: AbortController } | undefined;
let nodesLaidOut = 0;
let warmUpDelay: ReturnType<typeof setTimeout> | undefined;
/** All the graphs on the page share the worker. */
const jobs = new Set<LayoutJob>();

/** Once the signal is aborted, it may never settle. */
export function layOutInWorker(scene: Scene, signal: AbortSignal): Promise<GraphLayout> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) return;
    const job = { scene, resolve, reject };
    jobs.add(job);
    signal.addEventListener("abort", () => cancel(job));
    void start(job);
  });
}

function layOutOnce(scene: Scene): Promise<GraphLayout> {
  if (!connection || connection.lifetime.signal.aborted) {
    const worker = new Worker(workerUrl);
    connection = { elk: new Elk({ workerFactory: () => worker }), lifetime: lifetimeOf(worker) };
    nodesLaidOut = 0;
  }
  return unlessAborted(layOut(scene, connection.elk), connection.lifetime.signal);
}

async function start(job: LayoutJob): Promise<void> {
  clearTimeout(warmUpDelay);
  try {
    job.resolve(await withRetry(() => layOutOnce(job.scene)));
    nodesLaidOut += job.scene.nodes.length;
    warmUpDelay = setTimeout(() => void warmUp(job.scene).catch(() => undefined), WARM_UP.delayMilliseconds);
  } catch (error) {
    if (error instanceof Cancelled) return jobs.has(job) ? start(job) : undefined;
    if (jobs.has(job)) job.reject(error);
  }
  jobs.delete(job);
}

/** Only a large layout ends the worker: starting another costs more than finishing a small one. */
function cancel(job: LayoutJob): void {
  if (jobs.delete(job) && job.scene.nodes.length > LARGE_GRAPH) connection?.lifetime.abort(new Cancelled());
}

async function warmUp(scene: Scene): Promise<void> {
  if (jobs.size > 0 || nodesLaidOut >= WARM_UP.enoughNodes) return;
  if (scene.nodes.length > WARM_UP.largestScene || scene.edges.length === 0) return;
  nodesLaidOut += scene.nodes.length;
  await layOutOnce(scene);
  await warmUp(scene);
}
