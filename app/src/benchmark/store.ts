// Times the selected function on each engine in turn, in a worker that Stop can end.
import type { Contender, Measurement, PageRun } from "@phiddle/protocol";
import { create } from "zustand";
import { explainRejection } from "../workers/EngineWorker.ts";
import { Job } from "../workers/Job.ts";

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
  readonly request?: PageRun;
  readonly measurements: Measurements;
  /** The engine that is being timed. */
  readonly running?: Contender;
}

export const useBenchmark = create<BenchmarkState>(() => ({ measurements: {} }));

const job = new Job();

/** Each benchmark has a new worker, so that a first call is the first. It ends at the first engine that fails. */
export function startBenchmark(request: PageRun): void {
  useBenchmark.setState({ request, measurements: {} });
  job.start(async (worker) => {
    for (const contender of CONTENDERS) {
      useBenchmark.setState({ running: contender });
      const measurement = await worker
        .call((engine) => engine.measure(request, contender), LIMIT)
        .catch(explainRejection);
      useBenchmark.setState(({ measurements }) => ({ measurements: { ...measurements, [contender]: measurement } }));
      if (measurement.status !== "ok") break;
    }
    stopBenchmark();
  });
}

export function stopBenchmark(): void {
  job.cancel();
  useBenchmark.setState({ running: undefined });
}
