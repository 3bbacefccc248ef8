// ELK's worker, which is fetched when first needed.
import Elk, { type ELK } from "elkjs/lib/elk-api.js";
import workerUrl from "elkjs/lib/elk-worker.min.js?url";
import { layOut, type Layout } from "./layout.ts";
import { LARGE_GRAPH, type Scene } from "./scene.ts";

/** ELK takes half the time once the browser has compiled it, so it repeats a small layout while it has no other. */
const PRACTICE = { enoughNodes: 600, largestScene: 60, delayMilliseconds: 1000 };

interface Job {
  readonly scene: Scene;
  readonly resolve: (layout: Layout) => void;
  readonly reject: (error: unknown) => void;
}

let elk: ELK | undefined;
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

async function start(job: Job): Promise<void> {
  clearTimeout(practiceDelay);
  elk ??= new Elk({ workerUrl });
  try {
    job.resolve(await layOut(job.scene, elk));
    nodesLaidOut += job.scene.nodes.length;
    practiceDelay = setTimeout(() => void practise(job.scene), PRACTICE.delayMilliseconds);
  } catch (error) {
    job.reject(error);
  }
  jobs.delete(job);
}

/** A new worker costs more than the rest of a small layout. */
function abandon(job: Job): void {
  if (!jobs.delete(job) || job.scene.nodes.length <= LARGE_GRAPH) return;
  elk?.terminateWorker();
  elk = undefined;
  nodesLaidOut = 0;
  for (const other of jobs) void start(other);
}

async function practise(scene: Scene): Promise<void> {
  if (!elk || jobs.size > 0 || nodesLaidOut >= PRACTICE.enoughNodes) return;
  if (scene.nodes.length > PRACTICE.largestScene || scene.edges.length === 0) return;
  nodesLaidOut += scene.nodes.length;
  await layOut(scene, elk);
  await practise(scene);
}
