// The inputs on which two functions differ, and what each made of them. The elements that differ are ringed.
import type { CompareView, Inputs, SideView, Touch } from "@phiddle/protocol";
import { type ReactNode, useMemo } from "react";
import { Explanation } from "../../problems/Explanation.tsx";
import { ValueList } from "../../tensors/ValueList.tsx";
import { formatInputs } from "./formatInputs.ts";
import { debugSide, Sides } from "./Sides.tsx";

type Differing = NonNullable<CompareView["differing"]>;

interface Props {
  readonly inputs: Inputs;
  readonly names: readonly string[];
  readonly sides: readonly [SideView, SideView];
  readonly differing: Differing;
}

export function Counterexample({ inputs, names, sides, differing }: Props): ReactNode {
  const formatted = useMemo(() => formatInputs(inputs, names), [inputs, names]);
  const highlights = useMemo(() => highlightsOf(differing), [differing]);
  return (
    <div className="counterexample">
      {formatted.length > 0 && (
        <ul className="counterexample-inputs" aria-label="Inputs of the counterexample">
          {formatted.map(({ name, text }) => (
            <li key={name}>
              <code>
                <strong>{name}</strong> <span className="muted">=</span> {text}
              </code>
            </li>
          ))}
        </ul>
      )}
      <Sides sides={sides}>
        {(side, index) => <SideResults side={side} index={index} other={sides[1 - index]!} highlights={highlights} />}
      </Sides>
    </div>
  );
}

interface ResultsProps {
  readonly side: SideView;
  readonly index: number;
  readonly other: SideView;
  readonly highlights: readonly Touch[];
}

function SideResults({ side, index, other, highlights }: ResultsProps): ReactNode {
  const { run, request } = side;
  if (!run) return null;
  // A buffer that only the other side changed is an input here.
  const values = run.values.filter(
    ({ name, role }) => role !== "input" || highlights.some(({ tensor }) => tensor === name),
  );
  const findWriter = (tensor: string, element: number): void =>
    debugSide(side, index, { kind: "writer", tensor, index: element, isFromEnd: true });
  return (
    <>
      {run.status !== "ok" && (
        <Explanation reply={run} source={request.source} onReveal={() => debugSide(side, index, { kind: "end" })} />
      )}
      {run.exitCode !== undefined && <p className="side-note">Exits with code {run.exitCode}.</p>}
      {run.stdout + run.stderr !== "" && <pre className="side-note">{run.stdout + run.stderr}</pre>}
      {values.length > 0 && (
        <ValueList
          key={`${request.function} ${request.source}`}
          values={values}
          finals={values}
          peers={other.run?.values}
          touches={highlights}
          onAsk={findWriter}
        />
      )}
    </>
  );
}

/** The elements that differ, as writes, so that the cards ring them as they do in the debugger. */
function highlightsOf(differing: Differing): Touch[] {
  return Object.entries(differing).map(([tensor, flags]) => ({
    tensor,
    isWrite: true,
    indices: [...flags.keys()].filter((index) => flags[index] === 1),
  }));
}
