// A snapshot keeps edited and inferred inputs apart. These put them together, and take them apart.
import { type BufferValue, isBuffer, type JsonValue } from "../values.ts";
import type { SomeInputs } from "./snapshot.ts";

/** A number is the index of an entry of a table, whose `shape` is set by adding or removing one. */
export type Part = "contents" | "dtype" | "shape" | number;

export interface EditedBuffer extends BufferValue {
  /** The parts that the user set. The others are as they were last inferred, and are inferred anew. Absent: all. */
  readonly only?: readonly Part[];
}

export const partsOf = (value: JsonValue | null | undefined): readonly Part[] | undefined =>
  isBuffer(value) ? (value as EditedBuffer).only : undefined;

/** With no part left to inference. */
export function asWhole<Value extends JsonValue | null>(value: Value): Value {
  if (!isBuffer(value)) return value;
  const { only: _, ...whole }: EditedBuffer = value;
  return (whole.dtype === "ptr" && whole.data ? { ...whole, data: whole.data.map(asWhole) } : whole) as Value;
}

export function wholeInputs({ args, globals }: SomeInputs): SomeInputs {
  const entries = Object.entries(globals).map(([name, buffer]) => [name, asWhole(buffer)] as const);
  return { args: args.map(asWhole), globals: Object.fromEntries(entries) };
}

/** `first` has the say, and `second` fills what it leaves open. */
export function mergeInputs(first: SomeInputs | undefined, second: SomeInputs | undefined): SomeInputs | undefined {
  if (!first || !second) return first ?? second;
  const { length } = first.args.length > second.args.length ? first.args : second.args;
  return {
    args: Array.from({ length }, (_, index) => first.args[index] ?? second.args[index] ?? null),
    globals: { ...second.globals, ...first.globals },
  };
}

function select(all: SomeInputs, edits: SomeInputs | undefined, isEdited: boolean): SomeInputs {
  const isWanted = ([name]: [string, BufferValue]): boolean => Object.hasOwn(edits?.globals ?? {}, name) === isEdited;
  return {
    args: all.args.map((value, index) => (((edits?.args[index] ?? null) !== null) === isEdited ? value : null)),
    globals: Object.fromEntries(Object.entries(all.globals).filter(isWanted)),
  };
}

/** Those of `all` that `edits` leaves open. */
export const inferredPart = (all: SomeInputs, edits: SomeInputs | undefined): SomeInputs => select(all, edits, false);

/** `edits`, with the parts that they leave to inference as `all` has them. */
export const editedPart = (all: SomeInputs, edits: SomeInputs): SomeInputs =>
  mergeInputs(select(all, edits, true), edits)!;
