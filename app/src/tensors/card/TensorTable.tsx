// A plane of a tensor as text, a page at a time.
import type { Tensor, Touch } from "@phiddle/protocol";
import { range } from "d3";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Cursor, moveByArrow, useFollow } from "../cursor.ts";
import { textAt } from "../elements.ts";
import { cellAt, columnLabel, type GridCell, indexAt, type Plane, rowLabel, wrapLine } from "../plane.ts";
import { accessByIndex } from "../touches.ts";
import { IndexField } from "./IndexField.tsx";
import "./table.css";

const LINE_COLUMNS = 4;
const PAGE_COLUMNS = 32;
const PAGE_CELLS = 1024;

interface Props {
  readonly tensor: Tensor;
  readonly plane: Plane;
  readonly touches: readonly Touch[];
  readonly cursor: Cursor;
}

export function TensorTable({ tensor, plane: unwrapped, touches, cursor }: Props): ReactNode {
  const [start, setStart] = useState({ row: 0, column: 0 });
  const plane = wrapLine(unwrapped, LINE_COLUMNS);
  const pageRows = Math.floor(PAGE_CELLS / Math.min(plane.columns, PAGE_COLUMNS));
  const rows = range(start.row, Math.min(start.row + pageRows, plane.rows));
  const columns = range(start.column, Math.min(start.column + PAGE_COLUMNS, plane.columns));
  const accesses = accessByIndex(touches);
  const current = useRef<HTMLButtonElement>(null);

  useFollow(cursor.index, (index) => {
    const { row, column } = cellAt(plane, index)!;
    setStart({
      row: rows.includes(row) ? start.row : row - (row % pageRows),
      column: columns.includes(column) ? start.column : column - (column % PAGE_COLUMNS),
    });
  });
  useLayoutEffect(() => reveal(current.current!), [cursor.index]);

  const turnTo = (corner: GridCell): void => {
    setStart(corner);
    cursor.moveTo(indexAt(plane, corner.row, corner.column)!);
  };
  const cell = (row: number, column: number): ReactNode => {
    const index = indexAt(plane, row, column);
    if (index === undefined) return null;
    const isCurrent = index === cursor.index;
    return (
      <td key={column}>
        <button
          ref={isCurrent ? current : undefined}
          className="element"
          tabIndex={isCurrent ? 0 : -1}
          data-access={accesses.get(index)}
          onFocus={() => cursor.moveTo(index)}
          onClick={() => cursor.ask?.(index)}
          onKeyDown={(event) => {
            // A turn of the page replaces this button, so the focus moves once the new one is there.
            flushSync(() => moveByArrow(event, plane, cursor));
            if (event.defaultPrevented) current.current!.focus();
          }}
        >
          {textAt(tensor, index)}
        </button>
      </td>
    );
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
            onChange={(row) => turnTo({ ...start, row })}
          />
        )}
        {plane.columns > PAGE_COLUMNS && (
          <IndexField
            label="From column"
            value={start.column}
            count={plane.columns}
            step={PAGE_COLUMNS}
            onChange={(column) => turnTo({ ...start, column })}
          />
        )}
      </div>
      <div className="tensor-table">
        <table aria-label={`Values of ${tensor.name}`} title="Click an element to go to the store that wrote it">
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

/** Scrolls the table alone, where `scrollIntoView` would move the cards too. */
function reveal(element: HTMLElement): void {
  const table = element.closest("table")!;
  const box = element.getBoundingClientRect();
  const view = table.getBoundingClientRect();
  const corner = table.querySelector("th")!.getBoundingClientRect();
  table.scrollBy(
    Math.min(box.left - view.left - corner.width, Math.max(0, box.right - view.left - table.clientWidth)),
    Math.min(box.top - view.top - corner.height, Math.max(0, box.bottom - view.top - table.clientHeight)),
  );
}
