// What memory holds: the variables of one call, the globals and the heap.
import type { MemoryRow } from "@phiddle/protocol";
import { type ReactNode, useMemo } from "react";
import { openMemoryRow } from "../../state/session.ts";
import type { GridRow } from "./rows.ts";
import { TreeGrid } from "./TreeGrid.tsx";
import { Why } from "./ValueRow.tsx";

interface Props {
  readonly memory: readonly MemoryRow[];
  readonly step: number;
  readonly position: string;
}

function gridRowOf(row: MemoryRow, step: number): MemoryRow & GridRow {
  const { name, line, bytes } = row;
  const why = bytes && ({ kind: "write", name, bytes, before: step } as const);
  return { ...row, label: name, hint: line ? `${name}, declared at line ${line}` : undefined, why };
}

export function MemoryTable({ memory, step, position }: Props): ReactNode {
  const rows = useMemo(() => memory.map((row) => gridRowOf(row, step)), [memory, step]);
  return (
    <TreeGrid
      className="inspector-memory"
      label="Memory"
      rows={rows}
      position={position}
      renderText={(row) => <MemoryText row={row} />}
      onOpen={({ key }, isOpen) => openMemoryRow(key, isOpen)}
    />
  );
}

function MemoryText({ row: { text, isAbsent, flaw, why } }: { readonly row: MemoryRow & GridRow }): ReactNode {
  return (
    <>
      {why ? (
        <Why to={why}>{text}</Why>
      ) : (
        <span className={isAbsent ? "inspector-absent" : undefined} title={text}>
          {text}
        </span>
      )}
      {flaw && <span className="inspector-sources">{flaw.reason}</span>}
    </>
  );
}
