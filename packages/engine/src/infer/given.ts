// The inputs that a request gives, as against those that it leaves open.
import type { IrFunction, Param } from "@phiddle/ir";
import type { BufferValue, JsonValue, RunOptions } from "../protocol/index.ts";

export type Given = Pick<RunOptions, "args" | "globals">;

export const givenArgument = ({ args }: Given, index: number): JsonValue | undefined => args?.[index] ?? undefined;

export function givenGlobal({ globals }: Given, symbol: string): BufferValue | undefined {
  return globals && Object.hasOwn(globals, symbol) ? globals[symbol] : undefined;
}

/** The integer parameters that are left open. */
export function openIntegers({ params }: IrFunction, given: Given): Param[] {
  return params.filter(({ type, id }) => type.kind === "int" && givenArgument(given, id) === undefined);
}
