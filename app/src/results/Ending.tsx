// How a run ended, in short, for the tabs that cover Results.
import type { Moment, Reply } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { Explanation } from "../problems/Explanation.tsx";
import { showPanel } from "../state/actions.ts";
import { shownText, useWorkspace } from "../state/workspace.ts";
import type { RunValue } from "../tensors/arrange.ts";
import { textAt } from "../tensors/elements.ts";
import "./results.css";

interface Props {
  readonly reply: Reply;
  readonly source: string;
  readonly values: readonly RunValue[];
}

function describe(value: RunValue): string {
  if (value.kind === "plain") return `${value.name} = ${value.text}`;
  const { name, dtype, shape, elements } = value;
  return elements.length === 1 ? `${name} = ${textAt(value, 0)}` : `${name}: ${dtype}[${shape.join(" × ")}]`;
}

export function Ending({ reply, source, values }: Props): ReactNode {
  if (reply.status !== "ok") return <Explanation reply={reply} source={source} />;
  const text = values
    .filter(({ role }) => role !== "input")
    .map(describe)
    .join(", ");
  if (text === "") return null;
  return (
    <p className="results-line">
      <code title={text}>{text}</code>
      <button onClick={() => showPanel("Results")}>Show in Results</button>
    </p>
  );
}

/** Nothing until the debugger stands at the end. */
export function MomentEnding({ moment }: { readonly moment: Moment }): ReactNode {
  const source = useWorkspace(shownText);
  const { step, total, ending, tensors } = moment;
  return ending && step === total && <Ending reply={ending} source={source} values={tensors} />;
}
