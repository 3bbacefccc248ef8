// The values of the last run or of the moment, under whatever went wrong with it.
import type { Moment } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { EarlierInputs } from "../inputs/EarlierInputs.tsx";
import { ScalarStrip } from "../inputs/ScalarStrip.tsx";
import { Callout } from "../problems/Callout.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { faultOf } from "../runs/outcome.ts";
import { useSelectedFunction } from "../state/inspection.ts";
import type { RunResult } from "../state/run.ts";
import { move } from "../state/session.ts";
import { shownText, useWorkspace } from "../state/workspace.ts";
import { ValueList } from "../tensors/ValueList.tsx";
import { asSentence } from "../ui/text.ts";
import { OutcomeFrame, type ShownOutcome } from "./Outcome.tsx";
import { StepLine } from "./StepLine.tsx";
import { Trail } from "./Trail.tsx";
import { FaultButtons, FlawedValue } from "./WhyButtons.tsx";
import "./results.css";

export function ResultsPanel(): ReactNode {
  return (
    <div className="results">
      <EarlierInputs />
      <ScalarStrip />
      <OutcomeFrame>{(shown) => <Values {...shown} />}</OutcomeFrame>
    </div>
  );
}

const endingAt = ({ step, total, ending }: Moment): Moment["ending"] => (step === total ? ending : undefined);

function Values({ moment, result, isStale }: ShownOutcome): ReactNode {
  const finals = result?.view.values ?? [];
  const values = moment?.tensors ?? finals;
  const fault = result && faultOf(result);
  const id = useWorkspace((workspace) => workspace.id);
  const selected = useSelectedFunction()?.name;
  // How a tensor is viewed lasts through edits and runs, but means nothing in another program.
  const program = `${id} ${result?.request.function ?? selected}`;
  const ask = (tensor: string, index: number): void => move({ kind: "writer", tensor, index, isFromEnd: !moment });
  return (
    <div className="results">
      {moment ? <MomentNotices moment={moment} /> : result && <RunNotices result={result} isStale={isStale} />}
      {values.length > 0 && (
        <div className="results-values">
          <ValueList
            key={program}
            values={values}
            finals={finals}
            step={moment && !endingAt(moment) ? moment.step : undefined}
            touches={moment?.touches ?? []}
            onAsk={isStale ? undefined : ask}
          />
        </div>
      )}
      {values.length === 0 && moment && <p className="placeholder">There are no buffers or results at this step.</p>}
      {values.length === 0 && !moment && !fault && (
        <p className="placeholder">The function takes and returns no values.</p>
      )}
    </div>
  );
}

function RunNotices({ result, isStale }: { readonly result: RunResult; readonly isStale: boolean }): ReactNode {
  const { request, view } = result;
  const { values, crossCheck } = view;
  const fault = faultOf(result);
  return (
    <>
      {fault && (
        <Explanation reply={fault} source={request.source}>
          {!isStale && <FaultButtons fault={fault} />}
        </Explanation>
      )}
      {crossCheck?.verdict === "differ" && (
        <Callout tone="error" title="The engines differ">
          <p>{asSentence(crossCheck.text!)}</p>
          <p className="muted">The values below are the interpreter's.</p>
        </Callout>
      )}
      {!fault && !isStale && <FlawedValue values={values} />}
    </>
  );
}

function MomentNotices({ moment }: { readonly moment: Moment }): ReactNode {
  const source = useWorkspace(shownText);
  const ending = endingAt(moment);
  return (
    <>
      <StepLine moment={moment} />
      {moment.leads?.[0] && <Trail leads={moment.leads} />}
      {ending?.status === "ok" && <FlawedValue values={moment.tensors} />}
      {ending && ending.status !== "ok" && (
        <Explanation reply={ending} source={source}>
          <FaultButtons fault={ending} />
        </Explanation>
      )}
    </>
  );
}
