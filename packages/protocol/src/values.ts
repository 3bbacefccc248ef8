// Values as JSON. docs/protocol.md gives the spellings.

export const DTYPES = [
  "i1",
  "i8",
  "i16",
  "i32",
  "i64",
  "index",
  "ui8",
  "ui16",
  "ui32",
  "ui64",
  "f16",
  "bf16",
  "f32",
  "f64",
  "ptr",
] as const;
export type Dtype = (typeof DTYPES)[number];

/** A string is a large integer, `nan`, `inf`, `-inf`, `-0`, `null`, `end`, `poison` or `undef`. */
export type Scalar = number | boolean | string;

/** A recipe for a buffer's data. The same recipe gives the same numbers in every release. */
export type Fill =
  | { readonly kind: "constant"; readonly value: Scalar }
  | { readonly kind: "ramp"; readonly start: number; readonly step: number }
  | { readonly kind: "identity" }
  /** Uniform from `low` to `high`; for integers both ends are included. */
  | { readonly kind: "random"; readonly low: number; readonly high: number; readonly seed: number };

/** With none of `data`, `base64` and `fill`, it holds zeros. */
export interface BufferValue {
  readonly dtype: Dtype;
  readonly shape: readonly number[];
  /** Flat and row-major. For the dtype `ptr`: buffers, references, `"end"` or `"null"`. */
  readonly data?: readonly JsonValue[];
  readonly base64?: string;
  readonly fill?: Fill;
  /** How many bytes into the buffer the pointer points. */
  readonly offset?: number;
  /** A constant cannot be written. A function can be called, and its calls return the elements in turn. */
  readonly role?: "constant" | "function";
  /** In a reply: there was no room for its data, which need not be zeros. */
  readonly isOmitted?: boolean;
}

/** A pointer `offset` bytes into the buffer of another argument. */
export interface ArgumentReference {
  readonly arg: number;
  readonly offset?: number;
}

/** A pointer `offset` bytes into a global variable, or to a function. */
export interface GlobalReference {
  readonly global: string;
  readonly offset?: number;
}

export type Reference = ArgumentReference | GlobalReference;

export type JsonValue = Scalar | BufferValue | Reference | readonly JsonValue[];

/** All that a run takes. */
export interface Inputs {
  readonly args: readonly JsonValue[];
  readonly globals: Readonly<Record<string, BufferValue>>;
}

export const isBuffer = (value: JsonValue | null | undefined): value is BufferValue =>
  typeof value === "object" && value !== null && "dtype" in value;

export const isReference = (value: JsonValue | null | undefined): value is Reference =>
  typeof value === "object" && value !== null && ("arg" in value || "global" in value);

/** Such as `%p + 4 bytes`. `names` are those of the arguments. */
export function referenceText(reference: Reference, names: readonly string[] = []): string {
  const { offset = 0 } = reference;
  const name = "arg" in reference ? (names[reference.arg] ?? `argument ${reference.arg}`) : `@${reference.global}`;
  return offset === 0 ? name : `${name} ${offset < 0 ? "-" : "+"} ${Math.abs(offset)} bytes`;
}

/** The slots of a table, or the members of an aggregate. */
export function membersOf(value: JsonValue | null | undefined): readonly JsonValue[] {
  if (isBuffer(value)) return value.dtype === "ptr" && Array.isArray(value.data) ? value.data : [];
  return Array.isArray(value) ? value : [];
}

export const elementCount = (shape: readonly number[]): number => shape.reduce((count, size) => count * size, 1);
