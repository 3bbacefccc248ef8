// The inputs that a request gives, as opposed to those that it leaves open for inference.
import { Fault, type IrFunction, type Param } from "@phiddle/ir";
import {
  type BufferValue,
  isBuffer,
  type JsonValue,
  membersOf,
  type RunOptions,
  type SomeInputs,
} from "@phiddle/protocol";

/** Sizes that the request leaves open, but that size solving has fixed. */
export interface PinnedSizes {
  /** By parameter. */
  readonly integers: ReadonlyMap<number, number>;
  /** By parameter, for memrefs. */
  readonly shapes: ReadonlyMap<number, readonly number[]>;
  /** Of ranges, and of the arrays in structs. */
  readonly length: number | undefined;
}

export interface GivenInputs extends Pick<RunOptions, "args" | "globals"> {
  readonly pins?: PinnedSizes;
  /** Inputs that are given in part. They count as open, and are applied over whatever is generated for them. */
  readonly edits?: SomeInputs;
}

export const givenArgument = ({ args }: GivenInputs, index: number): JsonValue | undefined =>
  args?.[index] ?? undefined;

/** What is given or pinned. */
export const fixedArgument = (given: GivenInputs, index: number): JsonValue | undefined =>
  givenArgument(given, index) ?? given.pins?.integers.get(index);

export function givenGlobal({ globals }: GivenInputs, symbol: string): BufferValue | undefined {
  return globals && Object.hasOwn(globals, symbol) ? globals[symbol] : undefined;
}

/** The integer parameters that are left open. */
export function openIntegers({ params }: IrFunction, given: GivenInputs): Param[] {
  return params.filter(({ type, id }) => type.kind === "int" && fixedArgument(given, id) === undefined);
}

/** The buffers in a value, at any depth. */
export const buffersIn = (value: JsonValue | null | undefined): BufferValue[] => [
  ...(isBuffer(value) ? [value] : []),
  ...membersOf(value).flatMap(buffersIn),
];

export const givenBuffers = ({ args = [], globals = {} }: GivenInputs): Set<BufferValue> =>
  new Set([...args, ...Object.values(globals)].flatMap(buffersIn));

/** Room for the deepest type that a source may have. */
const MAX_DEPTH = 300;

/** Bounds the nesting of a request's values, so that later code can recurse over them safely. */
export function checkDepth(json: unknown, depth = 0): void {
  if (typeof json !== "object" || json === null) return;
  if (depth > MAX_DEPTH) throw new Fault("limit", `the inputs may nest at most ${MAX_DEPTH} deep`);
  for (const member of Array.isArray(json) ? json : Object.values(json)) checkDepth(member, depth + 1);
}
