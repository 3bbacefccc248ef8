// Chooses the function to run and to draw, and the dump of a pass log that it is taken from.
import { type ReactNode, useEffect, useRef } from "react";
import { scrollToStartOf } from "../editor/reveal.ts";
import { chooseDump, chooseFunction } from "../state/actions.ts";
import { useInspection, useSelectedFunction } from "../state/inspection.ts";
import { shownDump, useWorkspace } from "../state/workspace.ts";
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

export function DumpPicker(): ReactNode {
  const dumps = useInspection((answer) => answer?.reply.dumps) ?? [];
  const dump = useWorkspace(shownDump);
  const isVisiting = useWorkspace(({ visit }) => visit !== undefined);
  const selected = useSelectedFunction();
  const isJustChosen = useRef(false);

  // Only the next inspection knows where the function stands in the chosen dump.
  useEffect(() => {
    if (isJustChosen.current && selected) scrollToStartOf(selected.span);
    isJustChosen.current = false;
  }, [selected]);

  function choose(value: string): void {
    isJustChosen.current = true;
    chooseDump(value === "" ? undefined : Number(value));
  }

  if (dumps.length === 0 && dump === undefined) return null;
  return (
    <select
      className="function-picker"
      aria-label="Pass dump"
      disabled={isVisiting}
      value={dump ?? ""}
      onChange={(event) => choose(event.target.value)}
    >
      {dumps.map((title, number) => (
        <option key={number} value={number}>
          {number}: {title}
        </option>
      ))}
      {dump !== undefined && dump >= dumps.length && <option value={dump}>Dump {dump}</option>}
      <option value="">Last dump</option>
    </select>
  );
}
