// Every input of the selected function: what was inferred and why, and the controls to change it.
import { type ReactNode, useState } from "react";
import { NoFunction } from "../document/NoFunction.tsx";
import { Explanation } from "../problems/Explanation.tsx";
import { useTarget } from "../state/inspection.ts";
import { Icon } from "../ui/Icon.tsx";
import { EarlierInputs } from "./EarlierInputs.tsx";
import { ValueEditor } from "./fields/ValueEditor.tsx";
import { useUndo } from "./history.ts";
import { entriesOf, type Input, useInputs } from "./useInputs.ts";
import "./inputs.css";

const ROWS_AT_A_TIME = 32;

export function InputsPanel(): ReactNode {
  const target = useTarget();
  const described = useInputs();
  const undo = useUndo();
  if (!target) return <NoFunction />;
  if (!described) return <p className="placeholder">Working out the inputs…</p>;

  const { inputs, scope, failure, resetAll } = described;
  if (inputs.length === 0 && !failure) return <p className="placeholder">The function takes no inputs.</p>;
  return (
    <>
      {failure && <Explanation {...failure} />}
      <EarlierInputs />
      <InputList key={scope} inputs={inputs} />
      <p className="inputs-footer">
        <span className="muted">Whatever you leave alone is inferred. Each change runs the function again.</span>
        {undo && <button onClick={undo}>Undo</button>}
        {resetAll && <button onClick={resetAll}>Reset all</button>}
      </p>
    </>
  );
}

function InputList({ inputs }: { readonly inputs: readonly Input[] }): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  if (inputs.length === 0) return null;
  return (
    <ul className="inputs">
      {inputs.slice(0, shown).map((input) => (
        <li key={input.name}>
          <InputRow input={input} />
          <InputList inputs={entriesOf(input)} />
        </li>
      ))}
      {inputs.length > shown && (
        <li>
          <button onClick={() => setShown(shown + ROWS_AT_A_TIME)}>Show more ({inputs.length - shown} left)</button>
        </li>
      )}
    </ul>
  );
}

function InputRow({ input }: { readonly input: Input }): ReactNode {
  const { name, type, guess } = input;
  return (
    <div className="input-row">
      <code className="input-name" title={`${type} ${name}`}>
        <strong>{name}</strong> <span>{type}</span>
      </code>
      <div className="input-controls">
        <ValueEditor input={input} />
        <Actions input={input} />
        {guess && <p className="input-guess">Inferred: {guess}</p>}
      </div>
    </div>
  );
}

function Actions({ input }: { readonly input: Input }): ReactNode {
  const { name, type, value, set, reset, remove } = input;
  return (
    <span className="input-actions">
      {remove && type === "ptr" && value !== "null" && (
        <button className="quiet" aria-label={`Make null: ${name}`} onClick={() => set("null")}>
          Make null
        </button>
      )}
      {remove && (
        <button className="quiet" aria-label={`Remove ${name}`} title="Remove" onClick={remove}>
          <Icon name="close" />
        </button>
      )}
      {reset && (
        <button className="input-reset quiet" aria-label={`Reset ${name} to inferred`} onClick={reset}>
          <Icon name="reset" />
          Reset
        </button>
      )}
    </span>
  );
}
