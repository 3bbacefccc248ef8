// What memory holds: the variables of one call, the globals and the heap.
import type { MemoryRow } from "@phiddle/protocol";
import { type ReactNode, useMemo } from "react";
import { openMemoryRow } from "../../state/session.ts";
import type { GridRow } from "./rows.ts";
import { TreeGrid } from "./TreeGrid.tsx";

interface Props {
  readonly memory: readonly MemoryRow[];
  readonly position: string;
}

function gridRowOf(row: MemoryRow): MemoryRow & GridRow {
  return { ...row, label: row.name, hint: row.line ? `${row.name}, declared at line ${row.line}` : undefined };
}

export function MemoryTable({ memory, position }: Props): ReactNode {
  const rows = useMemo(() => memory.map(gridRowOf), [memory]);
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

function MemoryText({ row: { text, isAbsent, flaw } }: { readonly row: MemoryRow & GridRow }): ReactNode {
  return (
    <>
      <span className={isAbsent ? "inspector-absent" : undefined} title={text}>
        {text}
      </span>
      {flaw && <span className="inspector-sources">{flaw.reason}</span>}
    </>
  );
}
