// A counterexample's inputs as short texts.
import { type NumberBuffer, scalarsOf } from "@phiddle/engine/files";
import { type Inputs, isBuffer, type JsonValue } from "@phiddle/engine/protocol";
import { entryValues } from "../inputs/buffers.ts";
import { describeReference } from "../inputs/references.ts";

/** The debugger shows the rest. */
const MOST_ELEMENTS = 32;

interface SpeltInput {
  readonly name: string;
  readonly text: string;
}

export function spellInputs({ args, globals }: Inputs, names: readonly string[]): SpeltInput[] {
  return [
    ...args.map((value, index) => ({ name: names[index]!, text: spell(value, names) })),
    ...Object.entries(globals).map(([symbol, value]) => ({ name: `@${symbol}`, text: spell(value, names) })),
  ];
}

function spell(value: JsonValue, names: readonly string[]): string {
  if (typeof value !== "object") return String(value);
  if ("arg" in value) return describeReference(value, names);
  if (!isBuffer(value)) return `<${spellList(value, names)}>`;
  const elements = value.dtype === "ptr" ? entryValues(value) : scalarsOf(value as NumberBuffer);
  return `${value.dtype}[${value.shape.join(" × ")}] {${spellList(elements, names)}}`;
}

function spellList(values: readonly JsonValue[], names: readonly string[]): string {
  const [first] = values;
  if (values.length > 4 && values.every((value) => value === first)) return `all ${spell(first!, names)}`;
  const texts = values.slice(0, MOST_ELEMENTS).map((value) => spell(value, names));
  return [...texts, ...(values.length > MOST_ELEMENTS ? ["…"] : [])].join(", ");
}
