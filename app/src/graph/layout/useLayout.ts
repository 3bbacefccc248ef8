// Lays a scene out off the main thread, whenever it changes.
import { useEffect, useState } from "react";
import { explainFailure } from "../../workers/failures.ts";
import { firstResult } from "../../workers/firstResult.ts";
import { layOutInWorker } from "./elkWorker.ts";
import type { GraphLayout } from "./layout.ts";
import type { Scene } from "./scene.ts";

const MAX_NODES = 3000;
const MAX_EDGES = 6000;

interface LayoutResult {
  readonly scene: Scene;
  readonly layout?: GraphLayout;
  /** Why there is no layout. */
  readonly failure?: string;
  readonly mayRetry?: boolean;
}

export interface LayoutState extends Partial<LayoutResult> {
  readonly isPending: boolean;
  readonly retry: () => void;
}

async function attempt(scene: Scene, signal: AbortSignal): Promise<LayoutResult> {
  if (scene.nodes.length > MAX_NODES || scene.edges.length > MAX_EDGES) {
    return { scene, failure: `A drawing holds at most ${MAX_NODES} blocks and ${MAX_EDGES} edges.` };
  }
  await firstResult;
  try {
    return { scene, layout: await layOutInWorker(scene, signal) };
  } catch (error) {
    return {
      scene,
      failure: `The graph could not be laid out: ${explainFailure(error).diagnostics[0]!.message}.`,
      mayRetry: true,
    };
  }
}

/** The last layout stays until the next is ready. One that is overtaken is dropped. */
export function useLayout(scene: Scene | undefined): LayoutState {
  const [outcome, setOutcome] = useState<LayoutResult>();
  const isPending = scene !== undefined && scene !== outcome?.scene;
  useEffect(() => {
    if (!isPending) return undefined;
    const wanted = new AbortController();
    void attempt(scene, wanted.signal).then((result) => wanted.signal.aborted || setOutcome(result));
    return () => wanted.abort();
  }, [scene, isPending]);
  return { ...outcome, isPending, retry: () => setOutcome(undefined) };
}
