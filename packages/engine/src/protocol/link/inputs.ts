// A snapshot keeps edited and inferred inputs apart. These put them together, and take them apart.
import type { BufferValue } from "../values.ts";
import type { SomeInputs } from "./snapshot.ts";

/** `first` has the say, and `second` fills what it leaves open. */
export function mergeInputs(first: SomeInputs | undefined, second: SomeInputs | undefined): SomeInputs | undefined {
  if (!first || !second) return first ?? second;
  const { length } = first.args.length > second.args.length ? first.args : second.args;
  return {
    args: Array.from({ length }, (_, index) => first.args[index] ?? second.args[index] ?? null),
    globals: { ...second.globals, ...first.globals },
  };
}

/** Those of `all` that `edits` leaves open. */
export function inferredPart(all: SomeInputs, edits: SomeInputs | undefined): SomeInputs {
  const isOpen = ([name]: [string, BufferValue]): boolean => !Object.hasOwn(edits?.globals ?? {}, name);
  return {
    args: all.args.map((value, index) => ((edits?.args[index] ?? null) === null ? value : null)),
    globals: Object.fromEntries(Object.entries(all.globals).filter(isOpen)),
  };
}
