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
  /** In a reply: how many bytes into the buffer a returned pointer points. */
  readonly offset?: number;
  /** In a reply: there was no room for its data, which need not be zeros. */
  readonly isOmitted?: boolean;
}

/** A pointer `offset` bytes into the buffer of another argument. */
export interface ArgumentReference {
  readonly arg: number;
  readonly offset?: number;
}

export type JsonValue = Scalar | BufferValue | ArgumentReference | readonly JsonValue[];

/** All that a run takes. */
export interface Inputs {
  readonly args: readonly JsonValue[];
  readonly globals: Readonly<Record<string, BufferValue>>;
}

export const isBuffer = (value: JsonValue | null | undefined): value is BufferValue =>
  typeof value === "object" && value !== null && "dtype" in value;

export const elementCount = (shape: readonly number[]): number => shape.reduce((count, size) => count * size, 1);
