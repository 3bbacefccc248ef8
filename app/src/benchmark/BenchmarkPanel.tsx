// The Benchmark button, its progress and its results.
import type { Contender } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { NoFunction } from "../document/NoFunction.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { useTarget } from "../state/inspection.ts";
import { useRequest } from "../state/request.ts";
import { useWorkspace } from "../state/workspace.ts";
import { Icon } from "../ui/Icon.tsx";
import { Staleness } from "../ui/Staleness.tsx";
import { isSameJson } from "../workers/equal.ts";
import { BenchmarkChart } from "./BenchmarkChart.tsx";
import {
  CONTENDER_TITLES,
  CONTENDERS,
  type Measurements,
  startBenchmark,
  stopBenchmark,
  useBenchmark,
} from "./store.ts";
import "./benchmark.css";

export function BenchmarkPanel(): ReactNode {
  const target = useTarget();
  const run = useRequest();
  const reassociate = useWorkspace((workspace) => workspace.reassociate);
  const { request, measurements, running } = useBenchmark();
  if (!target) return <NoFunction />;

  const wanted = run && { ...run, reassociate };
  const isStale = request !== undefined && !isSameJson(request, wanted);
  const failed = Object.values(measurements).find(({ status }) => status !== "ok");
  const wasStopped = request && !running && !failed && CONTENDERS.some((contender) => !measurements[contender]);
  return (
    <div className="benchmark">
      <div className="panel-bar">
        <button disabled={!running && !wanted} onClick={running ? stopBenchmark : () => startBenchmark(wanted!)}>
          <Icon name={running ? "stop" : "play"} />
          {running ? "Stop benchmark" : "Benchmark"}
        </button>
        <span className="muted" aria-live="polite">
          {running && describeProgress(running)}
          {wasStopped && "Stopped."}
        </span>
        {running && <progress aria-label="Engines timed" max={CONTENDERS.length} value={CONTENDERS.indexOf(running)} />}
      </div>
      <Staleness
        isStale={isStale}
        reason={isStale ? "The function, its inputs or the settings have changed." : undefined}
      >
        <BenchmarkChart measurements={measurements} />
        {failed && request && <Explanation reply={failed} source={request.source} />}
        <Notes measurements={measurements} />
      </Staleness>
    </div>
  );
}

function describeProgress(contender: Contender): string {
  return `Timing ${CONTENDERS.indexOf(contender) + 1} of ${CONTENDERS.length}: ${CONTENDER_TITLES[contender]}…`;
}

function Notes({ measurements: { simd, scalar } }: { readonly measurements: Measurements }): ReactNode {
  return (
    <div className="benchmark-notes">
      {simd?.usesSimd === false && <p>Nothing was vectorised, so neither module has SIMD instructions.</p>}
      {scalar?.usesSimd && <p>The scalar module has SIMD instructions too: only the vectorisers are left out of it.</p>}
      <p className="muted">
        Times one call in WebAssembly, with and without vectorising, and in the interpreter with all its checks. Warm
        calls are timed in batches, on restored inputs. Close DevTools first: it slows WebAssembly several times over.
      </p>
    </div>
  );
}
