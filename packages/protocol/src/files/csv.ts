// Buffers from and to CSV.
import { isFloatDtype, type NumberDtype } from "../buffers/dtypes.ts";
import { elementCount, Mark, numberText } from "../index.ts";
import {
  bufferTypeText,
  columnMajorIndex,
  type FileBuffer,
  type Grid,
  type NumberBuffer,
  type WantedBuffer,
} from "./contents.ts";
import { convert } from "./convert.ts";
import { EntryError, parseScalar } from "./entries.ts";
import { withoutLabels } from "./labels.ts";
import { findNotation, type Notation, withPlainMinus } from "./notation.ts";
import { statedSizes } from "./shapes.ts";
import { type CsvTable, readTable, type CsvRow } from "./table.ts";

const PLAIN_NUMBERS = "Save the numbers with decimal points and no thousands separators.";

const HEAD_OF_NUMBER = /^[-+−]?[\d.\s]+$/;
const GROUP_WITH_LEADING_ZERO = /^0\d\d(?:\.|$)/;

/** One row or one column gives a flat buffer, unless the type has two dimensions. */
export function readCsv(text: string, target: WantedBuffer): FileBuffer {
  if (text.includes("\0")) throw new EntryError("Expected text. Save the file as 'CSV UTF-8'.");
  const { dtype } = target.buffer;
  const warnings: string[] = [];
  const { separator, ...frame } = readTable(text);
  const rows = withoutLabels(frame, target.buffer.shape, (warning) => warnings.push(warning));
  const table = { separator, rows };
  checkSplitNumbers(table, target.buffer);
  const notation = findNotation(table, dtype);
  const values = rows.flatMap((row) => readRow(row, rows[0]!, notation, dtype));

  const width = values.length / rows.length;
  const isFlat = (width === 1 || rows.length === 1) && statedSizes(target.type)?.length !== 2;
  const shape = isFlat ? [values.length] : [rows.length, width];
  const placeOf = (index: number): string => `Line ${rows[Math.floor(index / width)]!.line}`;
  const converted = convert({ shape, values, placeOf }, target);
  return { ...converted, warnings: [...warnings, ...converted.warnings] };
}

/** Refuses what looks like one number, such as `1,234`, that the separator has cut in two. */
function checkSplitNumbers({ separator, rows }: CsvTable, expected: NumberBuffer): void {
  if (separator !== "," && separator !== " ") return;
  const hasLineForEach = rows.length === elementCount(expected.shape);
  const tail = hasLineForEach ? /^\d/ : GROUP_WITH_LEADING_ZERO;
  for (const { line, cells } of rows) {
    const isCutAt = (cell: string, at: number): boolean =>
      at > 0 && HEAD_OF_NUMBER.test(cells[at - 1]!) && tail.test(cell);
    const cut = cells.findIndex(isCutAt);
    if (cut < 0) continue;
    const both = cells.slice(cut - 1, cut + 1).join(separator);
    throw new EntryError(
      `Line ${line}: '${both}' may be one number or two, and ${bufferTypeText(expected)} was expected. ` +
        `${PLAIN_NUMBERS} If they are two, set the shape first, and drop any leading zeros.`,
    );
  }
}

function readRow({ line, cells }: CsvRow, first: CsvRow, notation: Notation, dtype: NumberDtype): (number | bigint)[] {
  if (cells.length !== first.cells.length) {
    throw new EntryError(
      `Line ${line} has a length of ${cells.length}, but line ${first.line} of ${first.cells.length}. ` +
        `Give each row as many values. ${PLAIN_NUMBERS}`,
    );
  }
  return cells.map((cell, column) => {
    try {
      return readCell(respell(cell, notation), dtype);
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      throw new EntryError(`Line ${line}, value ${column + 1}: ${error.message}`);
    }
  });
}

function respell(cell: string, notation: Notation): string {
  const plain = notation(cell);
  if (plain === undefined && /[.,]\d/.test(cell)) {
    throw new EntryError(`'${cell}' is not a number as this file writes them. ${PLAIN_NUMBERS}`);
  }
  return plain ?? withPlainMinus(cell);
}

function readCell(word: string, dtype: NumberDtype): number | bigint {
  if (word === "") throw new EntryError("The cell is empty. Put a number in it.");
  if (isFloatDtype(dtype)) {
    const value = parseScalar(dtype, word.replace(/^\+?(-?inf)(?:inity)?$/i, "$1"));
    return typeof value === "string" ? Number(value.replace("inf", "Infinity")) : Number(value);
  }
  // Spreadsheets and np.savetxt write whole numbers as 3.00 and 3e+00.
  return BigInt(parseScalar(dtype, Number.isSafeInteger(Number(word)) ? String(Number(word)) : word));
}

/** A line for each run of the last dimension; a flat tensor is one column. */
export function writeCsv({ dtype, shape, isColumnMajor, elements, marks }: Grid): string {
  const width = shape.length > 1 ? shape.at(-1)! : 1;
  const textAt = (index: number): string => {
    const at = isColumnMajor ? columnMajorIndex(shape, index) : index;
    if (marks?.[at] === Mark.poison) return "poison";
    return marks?.[at] === Mark.undef ? "undef" : numberText(dtype, elements[at]!);
  };
  const lineAt = (row: number): string =>
    `${Array.from({ length: width }, (_, column) => textAt(row * width + column)).join(",")}\n`;
  return Array.from({ length: width && elementCount(shape) / width }, (_, row) => lineAt(row)).join("");
}
