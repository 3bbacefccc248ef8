// Lays graphs out in ELK's worker, which is fetched when first needed.
import type { Graph } from "@phiddle/engine/protocol";
import Elk, { type ELK } from "elkjs/lib/elk-api.js";
import workerUrl from "elkjs/lib/elk-worker.min.js?url";
import { useEffect, useMemo, useState } from "react";
import { headStart } from "../workers/headStart.ts";
import { layOut, type Layout } from "./layout.ts";
import { buildScene, LARGE_GRAPH, type Folding, type Scene } from "./scene.ts";

const MAX_NODES = 3000;
const MAX_EDGES = 6000;

let elk: ELK | undefined;

interface Outcome {
  readonly scene: Scene;
  readonly layout?: Layout;
  /** Why there is no layout. */
  readonly failure?: string;
}

async function attempt(scene: Scene): Promise<Outcome> {
  if (scene.nodes.length > MAX_NODES || scene.edges.length > MAX_EDGES) {
    return { scene, failure: `A drawing holds at most ${MAX_NODES} blocks and ${MAX_EDGES} edges.` };
  }
  await headStart;
  try {
    elk ??= new Elk({ workerUrl });
    return { scene, layout: await layOut(scene, elk) };
  } catch (error) {
    return { scene, failure: `The graph could not be laid out: ${String(error)}` };
  }
}

function stopWorker(): void {
  elk?.terminateWorker();
  elk = undefined;
}

/** The last layout stays until the next is ready. One that is overtaken is dropped. */
export function useLayout(graph: Graph | undefined, folding: Folding): Partial<Outcome> & { isPending: boolean } {
  const [outcome, setOutcome] = useState<Outcome>();
  const scene = useMemo(() => graph && buildScene(graph, folding), [graph, folding]);
  const isPending = scene !== undefined && scene !== outcome?.scene;
  useEffect(() => {
    if (!isPending) return undefined;
    let isAwaited = true;
    void attempt(scene).then((result) => {
      if (isAwaited) setOutcome(result);
      isAwaited = false;
    });
    return () => {
      // A new worker costs more than the rest of a small layout.
      if (isAwaited && scene.nodes.length > LARGE_GRAPH) stopWorker();
      isAwaited = false;
    };
  }, [scene, isPending]);
  return { ...outcome, isPending };
}
