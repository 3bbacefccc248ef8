// A counterexample's inputs as short texts.
import { elementName, type Inputs, isBuffer, isReference, type JsonValue, referenceText } from "@phiddle/protocol";
import { entryValues, type NumberBuffer, scalarsOf } from "@phiddle/protocol/files";
import { greatest, range, rollup } from "d3";

const FEW_ELEMENTS = 12;
/** Longer buffers are cut short. The debugger shows them whole. */
const MAX_ELEMENTS = 32;

interface FormattedInput {
  readonly name: string;
  readonly text: string;
}

export function formatInputs({ args, globals }: Inputs, names: readonly string[]): FormattedInput[] {
  // The stub of a function that returns nothing has an empty buffer of results.
  const nonEmpty = Object.entries(globals).filter(([, { shape }]) => !shape.includes(0));
  return [
    ...args.map((value, index) => ({ name: names[index]!, text: formatValue(value, names) })),
    ...nonEmpty.map(([symbol, value]) => ({ name: `@${symbol}`, text: formatValue(value, names) })),
  ];
}

function formatValue(value: JsonValue, names: readonly string[]): string {
  if (typeof value !== "object") return String(value);
  if (isReference(value)) return referenceText(value, names);
  const formatAll = (values: readonly JsonValue[]): string[] => values.map((each) => formatValue(each, names));
  if (!isBuffer(value)) return `<${abridge(formatAll(value), [value.length])}>`;
  const elements = value.dtype === "ptr" ? entryValues(value) : scalarsOf(value as NumberBuffer);
  const role = value.role === "function" ? "a function that returns " : value.role ? "constant " : "";
  const offset = value.offset ? ` + ${value.offset} bytes` : "";
  return `${role}${value.dtype}[${value.shape.join(" × ")}]${offset} {${abridge(formatAll(elements), value.shape)}}`;
}

/** Shrinking leaves most elements alike, and then the few others are what matters. */
function abridge(texts: readonly string[], shape: readonly number[]): string {
  if (texts.length <= FEW_ELEMENTS) return texts.join(", ");
  const counts = rollup(texts, (same) => same.length, String);
  const usual = greatest(counts.keys(), (text: string) => counts.get(text))!;
  const others = range(texts.length).filter((index) => texts[index] !== usual);
  if (others.length === 0) return `all ${usual}`;
  if (others.length > Math.min(FEW_ELEMENTS, texts.length / 4)) {
    return [...texts.slice(0, MAX_ELEMENTS), ...(texts.length > MAX_ELEMENTS ? ["…"] : [])].join(", ");
  }
  const place = (index: number): string => elementName({ name: "", shape, isColumnMajor: false }, index);
  return `${others.map((index) => `${place(index)} = ${texts[index]}`).join(", ")}, all others ${usual}`;
}
