// Chooses the function to run and to draw.
import type { ReactNode } from "react";
import { scrollToStartOf } from "../editor/store.ts";
import { demangled, functionLabel, useDemangler } from "./names.ts";
import "./picker.css";
import { chooseFunction, useInspection, useSelectedFunction } from "./store.ts";

const fullName = (name: string): string => demangled(name) ?? `@${name}`;

export function FunctionPicker(): ReactNode {
  const functions = useInspection((answer) => answer?.reply.functions) ?? [];
  const selected = useSelectedFunction();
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
      disabled={functions.length === 0}
      value={selected?.name ?? ""}
      onChange={(event) => choose(event.target.selectedIndex)}
    >
      {functions.map(({ name, span }) => (
        <option key={span.start} value={name} title={fullName(name)}>
          {functionLabel(name)}
        </option>
      ))}
      {functions.length === 0 && <option value="">No function</option>}
    </select>
  );
}
