// Whether a table's numbers have decimal points or decimal commas. One file has one notation.
import { isFloatDtype, type NumberDtype } from "../buffers/dtypes.ts";
import { EntryError } from "./entries.ts";
import type { CsvTable } from "./table.ts";

/** Respells a number plainly. Undefined if the notation cannot have written it. */
export type Notation = (cell: string) => string | undefined;

function notation(decimalMark: string, groupMark: string): Notation {
  const group = `[${groupMark}'’\\s]`;
  const whole = `\\d*|[1-9]\\d{0,2}(?:${group}\\d{3})+`;
  const pattern = new RegExp(`^([-+]?)(${whole})(?:[${decimalMark}](\\d*))?(e[-+]?\\d+)?$`, "i");
  return (cell) => {
    const [, sign, digits = "", fraction = "", exponent = ""] = pattern.exec(withPlainMinus(cell)) ?? [];
    if (!digits && !fraction) return undefined;
    return `${sign}${digits.replaceAll(/\D/g, "")}${fraction && `.${fraction}`}${exponent}`;
  };
}

const POINT = notation(".", ",");
const COMMA = notation(",", ".");

export const withPlainMinus = (cell: string): string => cell.replaceAll(/[−–]/g, "-");

export function findNotation({ separator, rows }: CsvTable, dtype: NumberDtype): Notation {
  let doubt: { line: number; cell: string } | undefined;
  // Where decimal commas are the custom, columns are parted by semicolons or tabs.
  const trustsPoints = isFloatDtype(dtype) && separator !== ";" && separator !== "\t";
  for (const { line, cells } of rows) {
    for (const cell of cells) {
      const [byPoint, byComma] = [POINT(cell), COMMA(cell)];
      if (byPoint === byComma) continue;
      if (byComma === undefined) return POINT;
      if (byPoint === undefined) return COMMA;
      if (cell.includes(",") || !trustsPoints) doubt ??= { line, cell };
    }
  }
  if (!doubt) return POINT;
  const { line, cell } = doubt;
  throw new EntryError(
    `Line ${line}: '${cell}' may mean ${POINT(cell)} or ${COMMA(cell)}. ` +
      "Save the numbers without thousands separators, or with another number of decimals than three.",
  );
}
