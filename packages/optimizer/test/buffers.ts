// The memory that a test's function runs on. Each buffer is filled to suit the type that is loaded from it, so that
// a load from a wrong address gives a wrong result.
import type { Instruction, IrFunction } from "@phiddle/ir";
import type { Contents } from "@phiddle/runtime";
import { Random } from "../../ir/test/random.ts";

export const BUFFER_BYTES = 4096;

/** An integer, or a byte offset into one of three buffers. */
export type Argument = number | { readonly buffer: number; readonly offset: number };

export const pointer = (buffer: number, offset = 0): Argument => ({ buffer, offset });

const ARRAYS = { float: Float32Array, double: Float64Array, integer: Uint8Array };

type Element = keyof typeof ARRAYS;

/** Integers are random bits. Floats are small and whole, so that their sums are exact in any order. */
function randomElements(element: Element, random: Random): Uint8Array {
  const values = new ARRAYS[element](new ArrayBuffer(BUFFER_BYTES));
  const draw = () => (element === "integer" ? random.below(256) : random.below(41) - 20);
  return new Uint8Array(values.map(draw).buffer);
}

/** The types of the loads whose addresses are computed by these instructions. */
function loadedTypes(users: Iterable<Instruction>) {
  const reached = new Set(users);
  for (const inst of reached) if (inst.type.kind === "ptr") for (const user of inst.users) reached.add(user);
  return [...reached]
    .filter(({ op }) => op === "load")
    .map(({ type }) => (type.kind === "vector" ? type.element : type));
}

/** A buffer from which both floats and integers are loaded holds floats. */
function elementOf(buffer: number, fn: IrFunction, args: readonly Argument[]): Element {
  const params = fn.params.filter((_, index) => typeof args[index] === "object" && args[index].buffer === buffer);
  const format = loadedTypes(params.flatMap(({ users }) => users)).find((type) => type.kind === "float")?.format;
  return format === "float" || format === "double" ? format : "integer";
}

const CONTENTS = [0, 1, 2].map((buffer) => {
  const random = new Random(buffer + 1);
  const [float, double, integer] = Object.keys(ARRAYS).map((element) => randomElements(element as Element, random));
  return { float, double, integer };
});

export function buffersFor(fn: IrFunction, args: readonly Argument[]) {
  return CONTENTS.map((contents, buffer) => {
    const element = elementOf(buffer, fn, args);
    return { name: `%${buffer}`, bytes: contents[element]!, links: [], element };
  });
}

/** Gives every NaN the same bits, as arithmetic may make any NaN. */
export function withCanonicalNaNs(contents: Contents, element: Element): Contents {
  if (element === "integer") return contents;
  const values = new ARRAYS[element](contents.bytes.slice().buffer);
  for (let index = 0; index < values.length; index++) if (Number.isNaN(values[index])) values[index] = NaN;
  return { ...contents, bytes: new Uint8Array(values.buffer) };
}
