// Chooses which dump of a pass log to run and to draw.
import { type ReactNode, useEffect, useRef } from "react";
import { scrollToStartOf } from "../editor/reveal.ts";
import { chooseDump } from "../state/actions.ts";
import { useInspection, useSelectedFunction } from "../state/inspection.ts";
import { shownDump, useWorkspace } from "../state/workspace.ts";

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
