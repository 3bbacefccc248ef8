// Runs MLIR text for the tests, through the whole engine.
import { expect } from "vitest";
import { handle } from "../../engine/src/index.ts";

export const buffer = (dtype, shape, data) => ({ dtype, shape, data });

/** The interpreter's reply, whatever its status. */
export const interpret = (source, args = [], more = {}) =>
  handle({ command: "run", engine: "interpreter", source, args, ...more });

/** The reply of a run that ends well, and alike on both engines. */
export async function run(source, args = [], more = {}) {
  const reply = await interpret(source, args, more);
  expect(reply.diagnostics).toEqual([]);
  expect(await interpret(source, args, { ...more, engine: "wasm" })).toEqual({
    ...reply,
    engine: "wasm",
    checked: false,
  });
  return reply;
}

/** The first error of a check, as `line: message`. */
export async function firstError(source) {
  const { diagnostics } = await handle({ command: "check", language: "mlir", source });
  const error = diagnostics.find(({ severity }) => severity === "error");
  return error && `${error.line}: ${error.message}`;
}
