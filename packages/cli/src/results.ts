// Prints what a run returned and left in its buffers. Of a large tensor, only the edges are shown.
import {
  elementCount,
  isBuffer,
  numberText,
  subscriptsOf,
  type BufferValue,
  type JsonValue,
  type RunReply,
} from "@phiddle/engine/protocol";
import { printable, type Paint } from "./terminal.ts";

/** A dimension that is longer than `whole` shows `edge` entries at each end. */
interface Abridgement {
  readonly whole: number;
  readonly edge: number;
}

const COLUMNS = { whole: 10, edge: 4 };
const ROWS = { whole: 10, edge: 3 };
const PLANES = { whole: 3, edge: 1 };
const LANES = { whole: 32, edge: 8 };
const POINTERS = { whole: 16, edge: 4 };
const GAP = "…";

interface Style {
  readonly paint: Paint;
  /** Says what a buffer holds that comes without its data. */
  readonly explain: (buffer: BufferValue) => string;
}

/** Within one value, a reply gives a buffer's data only once. */
export const formatResults = (reply: Partial<RunReply>, paint: Paint): string =>
  formatValues(reply, { paint, explain: () => "shown above" });

export const formatInputs = (inputs: Partial<RunReply>, paint: Paint): string =>
  formatValues(inputs, { paint, explain: recipeText });

function formatValues(reply: Partial<RunReply>, style: Style): string {
  const { args = [], names = [], globals = {}, returns = [], exitCode } = reply;
  const lines = [
    ...args.flatMap((value, index) => describe(printable(names[index] ?? `argument ${index}`), value, style)),
    ...Object.entries(globals).flatMap(([name, value]) => describe(`@${printable(name)}`, value, style)),
    ...returns.flatMap((value, index) => describe(returns.length > 1 ? `result ${index}` : "result", value, style)),
  ];
  if (exitCode !== undefined) lines.push(`${style.paint("bold", "exit code")} = ${exitCode}`);
  return lines.map((line) => `${line}\n`).join("");
}

function describe(name: string, value: JsonValue, style: Style): string[] {
  const { paint, explain } = style;
  if (!isBuffer(value)) return [`${paint("bold", name)} = ${inline(value)}`];
  const heading = `${paint("bold", name)} = ${paint("dim", typeOf(value))}`;
  const { dtype, data = [] } = value;
  if (!value.data && !value.isOmitted) return [`${heading}, ${explain(value)}`];
  if (dtype !== "ptr") return [heading, ...grid(value).map((row) => row && `  ${row}`)];
  const entries = shownIndices(data.length, POINTERS);
  return [
    heading,
    ...entries.flatMap((index) =>
      index === GAP ? [GAP] : describe(`${name}[${index}]`, data[index] ?? "null", style),
    ),
  ];
}

/** An input, such as a counterexample's, may give its elements by a rule. */
function recipeText({ dtype, fill, base64 }: BufferValue): string {
  if (base64 !== undefined) return "given as base64";
  if (!fill) return dtype === "ptr" ? "all null" : "all 0";
  if (fill.kind === "constant") return `all ${formatElement(fill.value, dtype)}`;
  return `filled as ${JSON.stringify(fill)}`;
}

function typeOf({ dtype, shape, offset }: BufferValue): string {
  return `${dtype}[${shape.join(", ")}]${offset ? ` + ${offset} bytes` : ""}`;
}

function inline(value: JsonValue): string {
  if (typeof value !== "object") return String(value);
  if (isBuffer(value)) return typeOf(value);
  if ("arg" in value) return `argument ${value.arg} + ${value.offset ?? 0} bytes`;
  const items = shownIndices(value.length, LANES).map((index) => (index === GAP ? GAP : inline(value[index] ?? "")));
  return `[${items.join(", ")}]`;
}

function shownIndices(length: number, { whole, edge }: Abridgement): (number | typeof GAP)[] {
  const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, index) => from + index);
  return length <= whole ? range(0, length) : [...range(0, edge), GAP, ...range(length - edge, edge)];
}

/** The last two dimensions are rows and columns. The others count planes, each under its subscripts. */
function grid({ dtype, shape, data = [] }: BufferValue): string[] {
  if (data.length === 0) return [];
  const rows = shape.at(-2) ?? 1;
  const columns = shape.at(-1) ?? 1;
  const outer = shape.slice(0, -2);
  const cell = (index: number): string => formatElement(data[index] ?? "", dtype);
  const row = (index: number): string[] =>
    shownIndices(columns, COLUMNS).map((column) => (column === GAP ? GAP : cell(index * columns + column)));
  return shownIndices(elementCount(outer), PLANES).flatMap((plane) => {
    if (plane === GAP) return [GAP];
    const table = align(shownIndices(rows, ROWS).map((index) => (index === GAP ? [GAP] : row(plane * rows + index))));
    return outer.length > 0 ? [`[${subscriptsOf({ shape: outer }, plane).join(", ")}, :, :]`, ...table] : table;
  });
}

function align(table: readonly string[][]): string[] {
  const width = (column: number): number => Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table.map((row) => row.map((cell, column) => cell.padStart(width(column))).join("  "));
}

/** A narrow float gets the fewest digits that give it back, not those of the double that holds it. */
function formatElement(value: JsonValue, dtype: BufferValue["dtype"]): string {
  return typeof value === "number" ? numberText(dtype, value) : inline(value);
}
