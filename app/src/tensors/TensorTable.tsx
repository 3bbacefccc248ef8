// A plane of a tensor as text, a page at a time.
import type { Tensor } from "@phiddle/engine/protocol";
import { range } from "d3";
import { useState, type ReactNode } from "react";
import { textAt } from "./elements.ts";
import { IndexField } from "./IndexField.tsx";
import { columnLabel, indexAt, rowLabel, wrap, type Plane } from "./plane.ts";

const LINE_COLUMNS = 4;
const PAGE_COLUMNS = 32;
const PAGE_CELLS = 1024;

interface Props {
  readonly tensor: Tensor;
  readonly plane: Plane;
}

export function TensorTable({ tensor, plane: unwrapped }: Props): ReactNode {
  const [start, setStart] = useState({ row: 0, column: 0 });
  const plane = wrap(unwrapped, LINE_COLUMNS);
  const pageRows = Math.floor(PAGE_CELLS / Math.min(plane.columns, PAGE_COLUMNS));
  const rows = range(start.row, Math.min(start.row + pageRows, plane.rows));
  const columns = range(start.column, Math.min(start.column + PAGE_COLUMNS, plane.columns));
  const cell = (row: number, column: number): ReactNode => {
    const index = indexAt(plane, row, column);
    return index !== undefined && <td key={column}>{textAt(tensor, index)}</td>;
  };

  return (
    <>
      <div className="tensor-fields">
        {plane.rows > pageRows && (
          <IndexField
            label="From row"
            value={start.row}
            count={plane.rows}
            step={pageRows}
            onChange={(row) => setStart({ ...start, row })}
          />
        )}
        {plane.columns > PAGE_COLUMNS && (
          <IndexField
            label="From column"
            value={start.column}
            count={plane.columns}
            step={PAGE_COLUMNS}
            onChange={(column) => setStart({ ...start, column })}
          />
        )}
      </div>
      <div className="tensor-table">
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it */}
        <table aria-label={`Values of ${tensor.name}`} tabIndex={0}>
          <thead>
            <tr>
              <th scope="col">{plane.isLine ? "at" : "row"}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {columnLabel(plane, column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>
                <th scope="row">{rowLabel(plane, row)}</th>
                {columns.map((column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
