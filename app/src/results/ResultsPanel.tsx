// The values of the last run, under whatever went wrong with it.
import type { ReactNode } from "react";
import { ScalarStrip } from "../inputs/ScalarStrip.tsx";
import { Explanation, Notice } from "../problems/Explanation.tsx";
import { LastRun } from "../runs/LastRun.tsx";
import { faultOf } from "../runs/outcome.ts";
import type { RunResult } from "../runs/store.ts";
import { ValueList } from "../tensors/ValueList.tsx";
import "./results.css";

export function ResultsPanel(): ReactNode {
  return (
    <div className="results">
      <ScalarStrip />
      <LastRun>{(result) => <Result result={result} />}</LastRun>
    </div>
  );
}

function Result({ result }: { readonly result: RunResult }): ReactNode {
  const { source, view, check } = result;
  const { values } = check?.marked ?? view;
  const fault = faultOf(result);
  return (
    <div className="results">
      {fault && (
        <Explanation reply={fault} source={source}>
          {view.status === "ok" && values.length > 0 && (
            <p className="muted">WebAssembly ran on to the values below. Another compiler may give others.</p>
          )}
        </Explanation>
      )}
      {check?.verdict === "differ" && (
        <Notice tone="error" title="The engines differ">
          <p>{check.difference}</p>
        </Notice>
      )}
      {values.length > 0 && (
        <div className="results-values">
          <ValueList values={values} />
        </div>
      )}
      {values.length === 0 && !fault && <p className="placeholder">The function takes and returns no values.</p>}
    </div>
  );
}
