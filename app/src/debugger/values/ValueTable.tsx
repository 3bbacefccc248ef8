// The values of one call.
import type { ValueView } from "@phiddle/protocol";
import { type ReactNode, useMemo, useState } from "react";
import { selectValue, useSelection } from "../../state/session.ts";
import { rowsOf } from "./rows.ts";
import { TreeGrid } from "./TreeGrid.tsx";
import { ValueText } from "./ValueRow.tsx";

interface Props {
  readonly functionName: string;
  readonly values: readonly ValueView[];
  readonly position: string;
}

export function ValueTable({ functionName, values, position }: Props): ReactNode {
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const selection = useSelection(({ value }) => value);
  const rows = useMemo(() => rowsOf(values, open), [values, open]);
  return (
    <TreeGrid
      className="inspector-values"
      label={`Values of @${functionName}`}
      rows={rows}
      position={position}
      renderText={(row) => <ValueText row={row} />}
      onOpen={({ key }, isOpen) =>
        setOpen(new Set(isOpen ? [...open, key] : [...open].filter((other) => other !== key)))
      }
      onChoose={({ value: { line } }) => selectValue(line === undefined ? undefined : { function: functionName, line })}
      isSelected={({ level, value }) =>
        level === 0 && selection?.function === functionName && selection.line === value.line
      }
    />
  );
}
