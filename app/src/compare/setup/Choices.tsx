// What the source is compared with: the pairs that it suggests, or one that the user puts together.
import type { Basis, Comparison, Picks } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { functionLabel } from "../../document/names.ts";
import { chooseComparison } from "../../state/actions.ts";
import { type PairPlan, type PickOptions, prefixOf } from "../plan.ts";
import "./choices.css";

interface BasisChoice extends Pick<Comparison, "prefix"> {
  readonly basis: Basis;
  readonly title: string;
  readonly hint?: string;
}

const OTHER_FUNCTION: BasisChoice = {
  basis: "picked",
  title: "Another function",
  hint: "Two functions of this source",
};
const ALWAYS_OFFERED: readonly BasisChoice[] = [
  { basis: "text", title: "A second text", hint: "Paste what your compiler or your own hand made of it" },
  {
    basis: "stage",
    title: "A stage of the pipeline",
    hint: "The function as Phiddle's optimiser has it, after any pass",
  },
];

function choicesOf({ groups, functions }: PairPlan): BasisChoice[] {
  const suggested = groups.map((group) => ({ basis: group.kind, prefix: prefixOf(group), title: group.title }));
  return [...suggested, ...(functions.length > 1 ? [OTHER_FUNCTION] : []), ...ALWAYS_OFFERED];
}

const chooseBasis = ({ basis, prefix }: BasisChoice): void => chooseComparison({ basis, prefix, picks: undefined });

export function BasisPicker({ plan }: { readonly plan: PairPlan }): ReactNode {
  const choices = choicesOf(plan);
  const prefix = plan.group && prefixOf(plan.group);
  const chosen = choices.findIndex((choice) => choice.basis === plan.basis && choice.prefix === prefix);
  return (
    <label className="compare-basis">
      <span className="muted">Against</span>
      <select value={chosen} onChange={(event) => chooseBasis(choices[Number(event.target.value)]!)}>
        {chosen < 0 && <option value={chosen}>Choose…</option>}
        {choices.map(({ title }, index) => (
          <option key={title} value={index}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

/** For a source that suggests no pair. */
export function BasisPrompt({ plan }: { readonly plan: PairPlan }): ReactNode {
  return (
    <div className="compare-offer">
      <h2>Did a transformation change the result?</h2>
      <p className="muted">Phiddle runs two versions of a function on many inputs. Where is the second one?</p>
      {choicesOf(plan).map((choice) => (
        <button key={choice.title} onClick={() => chooseBasis(choice)}>
          <strong>{choice.title}</strong>
          <span className="muted">{choice.hint}</span>
        </button>
      ))}
      <p className="muted">
        Or paste a test with <code>CHECK</code> lines, a pair named <code>@src</code> and <code>@tgt</code>, or a log of{" "}
        <code>-print-after-all</code> as the source.
      </p>
    </div>
  );
}

export function PickMenu({ menu }: { readonly menu: PickOptions }): ReactNode {
  const { firsts, first, seconds, second, stages, stage } = menu;
  const pick = (picks: Picks): void => chooseComparison({ picks: { first, ...picks } });
  return (
    <span className="compare-picks">
      <FunctionMenu label="First function" names={firsts} chosen={first} onChoose={(name) => pick({ first: name })} />
      {(seconds ?? stages) && <span className="muted">→</span>}
      {seconds && (
        <FunctionMenu
          label="Second function"
          names={seconds}
          chosen={second}
          onChoose={(name) => pick({ second: name })}
        />
      )}
      {stages && (
        <select aria-label="Stage" value={stage} onChange={(event) => pick({ stage: Number(event.target.value) })}>
          {stages.map((title, index) => (
            <option key={index} value={index}>
              {index}. {title}
            </option>
          ))}
        </select>
      )}
    </span>
  );
}

interface FunctionMenuProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly chosen: string | undefined;
  readonly onChoose: (name: string) => void;
}

function FunctionMenu({ label, names, chosen, onChoose }: FunctionMenuProps): ReactNode {
  return (
    <select aria-label={label} value={chosen} onChange={(event) => onChoose(event.target.value)}>
      {names.map((name) => (
        <option key={name} value={name}>
          {functionLabel(name)}
        </option>
      ))}
    </select>
  );
}
