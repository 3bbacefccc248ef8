// Prints what a run returned and left in its buffers. Of a large tensor, only the edges are shown.
import {
  elementCount,
  isBuffer,
  isReference,
  Mark,
  numberText,
  referenceText,
  subscriptsOf,
  type BufferValue,
  type Inputs,
  type JsonValue,
  type RunView,
  type Tensor,
} from "@phiddle/protocol";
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
const LONGEST_TEXT = 400;
const ROLES = ["input", "output", "result"];

const lines = (texts: readonly string[]): string => texts.map((line) => `${line}\n`).join("");

/** Inputs, then outputs, then results, which are then nearest to the prompt. */
export function formatResults({ values, exitCode }: Pick<RunView, "values" | "exitCode">, paint: Paint): string {
  const described = ROLES.flatMap((role) => values.filter((value) => value.role === role)).flatMap((value) => {
    const name = printable(value.name);
    if (value.kind === "plain") return [`${paint("bold", name)} = ${abridged(printable(value.text))}`];
    const start = value.isRead
      ? describeTensor(`${name} before the run`, { ...value, elements: value.before!, marks: undefined }, paint)
      : [];
    return [...start, ...describeTensor(name, value, paint)];
  });
  return lines(exitCode === undefined ? described : [...described, `${paint("bold", "exit code")} = ${exitCode}`]);
}

const abridged = (text: string): string =>
  text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT / 2)} ${GAP} ${text.slice(-LONGEST_TEXT / 2)}` : text;

function describeTensor(name: string, tensor: Tensor, paint: Paint): string[] {
  const { dtype, shape, isColumnMajor, elements, marks } = tensor;
  const at = (index: number): string => {
    const place = isColumnMajor ? (index % shape[1]!) * shape[0]! + Math.floor(index / shape[1]!) : index;
    if (marks?.[place]) return marks[place] === Mark.poison ? "poison" : "undef";
    return dtype === "i1" ? String(elements[place] !== 0) : numberText(dtype, elements[place]!);
  };
  if (shape.length === 0) return [`${paint("bold", name)} = ${at(0)}`];
  return [`${paint("bold", name)} = ${paint("dim", typeOf(tensor))}`, ...grid(shape, at)];
}

/** Of a counterexample. */
export function formatInputs({ args, globals }: Inputs, names: readonly string[], paint: Paint): string {
  return lines([
    ...args.flatMap((value, index) =>
      describeInput(
        printable(names[index] ?? `argument ${index}`),
        isReference(value) ? printable(referenceText(value, names)) : value,
        paint,
      ),
    ),
    // The stub of a function that returns nothing has no results.
    ...Object.entries(globals)
      .filter(([, { shape }]) => !shape.includes(0))
      .flatMap(([name, value]) => describeInput(`@${printable(name)}`, value, paint)),
  ]);
}

const PREFIXES = { constant: "constant ", function: "a function that returns " };

function describeInput(name: string, value: JsonValue, paint: Paint): string[] {
  if (!isBuffer(value)) return [`${paint("bold", name)} = ${inline(value)}`];
  const heading = `${paint("bold", name)} = ${paint("dim", (value.role ? PREFIXES[value.role] : "") + typeOf(value))}`;
  const { dtype, shape, data } = value;
  if (!data) return [`${heading}, ${recipeText(value)}`];
  if (dtype !== "ptr") return [heading, ...grid(shape, (index) => formatElement(data[index]!, dtype))];
  const entries = shownIndices(data.length, POINTERS);
  return [
    heading,
    ...entries.flatMap((index) => (index === GAP ? [GAP] : describeInput(`${name}[${index}]`, data[index]!, paint))),
  ];
}

/** An input, such as a counterexample's, may give its elements by a rule. */
function recipeText({ dtype, fill, base64 }: BufferValue): string {
  if (base64 !== undefined) return "given as base64";
  if (!fill) return dtype === "ptr" ? "all null" : "all 0";
  if (fill.kind === "constant") return `all ${formatElement(fill.value, dtype)}`;
  return `filled as ${JSON.stringify(fill)}`;
}

function typeOf({ dtype, shape, offset }: Pick<BufferValue, "dtype" | "shape" | "offset">): string {
  return `${dtype}[${shape.join(", ")}]${offset ? ` + ${offset} bytes` : ""}`;
}

function inline(value: JsonValue): string {
  if (typeof value !== "object") return String(value);
  if (isBuffer(value)) return typeOf(value);
  if (isReference(value)) return referenceText(value);
  const items = shownIndices(value.length, LANES).map((index) => (index === GAP ? GAP : inline(value[index] ?? "")));
  return `[${items.join(", ")}]`;
}

function shownIndices(length: number, { whole, edge }: Abridgement): (number | typeof GAP)[] {
  const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, index) => from + index);
  return length <= whole ? range(0, length) : [...range(0, edge), GAP, ...range(length - edge, edge)];
}

/** The last two dimensions are rows and columns. The others count planes, each under its subscripts. */
function grid(shape: readonly number[], cell: (index: number) => string): string[] {
  if (elementCount(shape) === 0) return [];
  const rows = shape.at(-2) ?? 1;
  const columns = shape.at(-1) ?? 1;
  const outer = shape.slice(0, -2);
  const row = (index: number): string[] =>
    shownIndices(columns, COLUMNS).map((column) => (column === GAP ? GAP : cell(index * columns + column)));
  const planes = shownIndices(elementCount(outer), PLANES).flatMap((plane) => {
    if (plane === GAP) return [GAP];
    const table = align(shownIndices(rows, ROWS).map((index) => (index === GAP ? [GAP] : row(plane * rows + index))));
    return outer.length > 0 ? [`[${subscriptsOf({ shape: outer }, plane).join(", ")}, :, :]`, ...table] : table;
  });
  return planes.map((line) => `  ${line}`);
}

function align(table: readonly string[][]): string[] {
  const width = (column: number): number => Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table.map((row) => row.map((cell, column) => cell.padStart(width(column))).join("  "));
}

/** A narrow float gets the fewest digits that give it back, not those of the double that holds it. */
function formatElement(value: JsonValue, dtype: BufferValue["dtype"]): string {
  return typeof value === "number" ? numberText(dtype, value) : inline(value);
}
