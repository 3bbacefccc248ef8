// The choices of how to run. Their button names them, since they bear on every result.
import { Popover } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { allowReordering, chooseEngine } from "../state/run.ts";
import { type EngineChoice, useWorkspace } from "../state/workspace.ts";
import { Icon } from "../ui/Icon.tsx";
import "./settings.css";

const ENGINES: Record<EngineChoice, { readonly title: string; readonly hint: string }> = {
  both: { title: "WebAssembly, checked", hint: "A fast result, which the interpreter then confirms" },
  wasm: { title: "WebAssembly only", hint: "Fastest, but undefined behaviour goes unseen" },
  interpreter: { title: "Interpreter only", hint: "Runs the code as written, and tracks poison" },
};

export function RunSettings(): ReactNode {
  const engine = useWorkspace((workspace) => workspace.engine);
  const reassociate = useWorkspace((workspace) => workspace.reassociate);
  const summary = ENGINES[engine].title + (reassociate ? " · reordered" : "");
  return (
    <Popover.Root>
      <Popover.Trigger
        className="quiet settings-button"
        aria-label={`Settings: ${summary}`}
        title="Settings"
        data-changed={engine !== "both" || reassociate}
      >
        <Icon name="settings" />
        <span>{summary}</span>
      </Popover.Trigger>
      <Popover.Content
        className="floating settings"
        aria-label="Settings"
        align="end"
        sideOffset={4}
        collisionPadding={8}
      >
        <fieldset>
          <legend className="caption">Engine</legend>
          {(Object.keys(ENGINES) as EngineChoice[]).map((choice) => (
            <Choice
              key={choice}
              {...ENGINES[choice]}
              type="radio"
              name="engine"
              checked={choice === engine}
              onChange={() => chooseEngine(choice)}
            />
          ))}
        </fieldset>
        <fieldset>
          <legend className="caption">Optimiser</legend>
          <Choice
            title="Reorder float reductions"
            hint="Lets float sums and products become SIMD. Their rounding may change."
            type="checkbox"
            role="switch"
            aria-checked={reassociate}
            checked={reassociate}
            onChange={() => allowReordering(!reassociate)}
          />
        </fieldset>
      </Popover.Content>
    </Popover.Root>
  );
}

function Choice({ title, hint, ...input }: ComponentProps<"input"> & { readonly hint: string }): ReactNode {
  return (
    <label className="settings-choice">
      <input {...input} />
      {title}
      <small className="muted">{hint}</small>
    </label>
  );
}
