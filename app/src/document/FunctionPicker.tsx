// Chooses the function to run and to draw.
import type { ReactNode } from "react";
import { scrollToStartOf } from "../editor/reveal.ts";
import { chooseFunction } from "../state/actions.ts";
import { useInspection, useSelectedFunction } from "../state/inspection.ts";
import { useWorkspace } from "../state/workspace.ts";
import { demangled, functionLabel, useDemangler } from "./names.ts";
import "./picker.css";

const fullName = (name: string): string => demangled(name) ?? `@${name}`;

export function FunctionPicker(): ReactNode {
  const functions = useInspection((answer) => answer?.reply.functions) ?? [];
  const selected = useSelectedFunction();
  const isVisiting = useWorkspace(({ visit }) => visit !== undefined);
  useDemangler();

  function choose(index: number): void {
    const { name, span } = functions[index]!;
    chooseFunction(name);
    scrollToStartOf(span);
  }

  return (
    <select
      className="function-picker"
      aria-label="Function"
      title={selected && fullName(selected.name)}
      disabled={functions.length === 0 || isVisiting}
      value={selected?.name ?? ""}
      onChange={(event) => choose(event.target.selectedIndex)}
    >
      {functions.map(({ name, span }) => (
        <option key={span.start} value={name} title={fullName(name)}>
          {functionLabel(name)}
        </option>
      ))}
      {!selected && <option value="">No function</option>}
    </select>
  );
}
