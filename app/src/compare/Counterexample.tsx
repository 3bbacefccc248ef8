// The inputs on which two functions differ, and what each made of them. The elements that differ are ringed.
import type { CompareView, Inputs, SideView, Touch } from "@phiddle/protocol";
import { type ReactNode, useMemo } from "react";
import { Explanation } from "../problems/Explanation.tsx";
import { ValueList } from "../tensors/ValueList.tsx";
import { Sides } from "./Sides.tsx";
import { spellInputs } from "./spelling.ts";
import { debugSide } from "./visit.ts";

type Differing = NonNullable<CompareView["differing"]>;

interface Props {
  readonly inputs: Inputs;
  readonly names: readonly string[];
  readonly sides: readonly [SideView, SideView];
  readonly differing: Differing;
}

export function Counterexample({ inputs, names, sides, differing }: Props): ReactNode {
  const spelt = useMemo(() => spellInputs(inputs, names), [inputs, names]);
  const rings = useMemo(() => ringsOf(differing), [differing]);
  return (
    <div className="counterexample">
      {spelt.length > 0 && (
        <ul className="counterexample-inputs" aria-label="Inputs of the counterexample">
          {spelt.map(({ name, text }) => (
            <li key={name}>
              <code>
                <strong>{name}</strong> <span className="muted">=</span> {text}
              </code>
            </li>
          ))}
        </ul>
      )}
      <Sides sides={sides}>
        {(side, index) => <Results side={side} index={index} other={sides[1 - index]!} rings={rings} />}
      </Sides>
    </div>
  );
}

interface ResultsProps {
  readonly side: SideView;
  readonly index: number;
  readonly other: SideView;
  readonly rings: readonly Touch[];
}

function Results({ side, index, other, rings }: ResultsProps): ReactNode {
  const { run, request } = side;
  if (!run) return null;
  // A buffer that only the other side changed is an input here.
  const values = run.values.filter(({ name, role }) => role !== "input" || rings.some(({ tensor }) => tensor === name));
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
          touches={rings}
          onAsk={findWriter}
        />
      )}
    </>
  );
}

/** They are drawn as the debugger draws a write. */
function ringsOf(differing: Differing): Touch[] {
  return Object.entries(differing).map(([tensor, flags]) => ({
    tensor,
    isWrite: true,
    indices: [...flags.keys()].filter((index) => flags[index] === 1),
  }));
}
