// Times the selected function on each engine in turn, in a worker that Stop can end.
import type { Contender, FunctionRequest, Measurement } from "@phiddle/engine/protocol";
import { create } from "zustand";
import type { Edits } from "../inputs/store.ts";
import { EngineWorker, explainRejection } from "../workers/EngineWorker.ts";

/** In the order in which they are timed: the slowest last. */
export const CONTENDERS: readonly Contender[] = ["simd", "scalar", "interpreter"];

export const CONTENDER_TITLES: Record<Contender, string> = {
  simd: "WebAssembly SIMD",
  scalar: "Scalar WebAssembly",
  interpreter: "Interpreter",
};

const SECONDS = 30;
const LIMIT = { seconds: SECONDS, message: `the measurement did not end within ${SECONDS} s` };

export type Measurements = Partial<Record<Contender, Measurement>>;

interface BenchmarkState {
  readonly request?: FunctionRequest;
  readonly edits?: Edits;
  readonly measurements: Measurements;
  /** The one that is being timed. */
  readonly underWay?: Contender;
}

export const useBenchmark = create<BenchmarkState>(() => ({ measurements: {} }));

let worker: EngineWorker | undefined;

/** Each benchmark has a new worker, so that a first call is the first. It ends at the first engine that fails. */
export async function startBenchmark(request: FunctionRequest, edits: Edits | undefined): Promise<void> {
  const own = new EngineWorker();
  worker = own;
  useBenchmark.setState({ request, edits, measurements: {} });
  for (const contender of CONTENDERS) {
    useBenchmark.setState({ underWay: contender });
    const measurement = await own
      .call((workbench) => workbench.measure({ ...request, ...edits }, contender), LIMIT)
      .catch(explainRejection);
    if (worker !== own) return;
    useBenchmark.setState(({ measurements }) => ({ measurements: { ...measurements, [contender]: measurement } }));
    if (measurement.status !== "ok") break;
  }
  stopBenchmark();
}

export function stopBenchmark(): void {
  worker?.end();
  worker = undefined;
  useBenchmark.setState({ underWay: undefined });
}
