// Text in, text out.
import { expect } from "vitest";
import type { Diagnostic, IrFunction, Module } from "@phiddle/ir";
import { parseLlvm, printModule } from "../src/index.ts";

export function moduleOf(text: string): Module {
  const { modules, diagnostics } = parseLlvm(text);
  expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return modules[0]!;
}

export const functionOf = (text: string): IrFunction => moduleOf(text).definitions()[0]!;

export const reprint = (text: string): string => printModule(moduleOf(text));

/** A diagnostic, with the text that it marks. */
export function marked(text: string, { message, origin }: Pick<Diagnostic, "message" | "origin">): [string, string] {
  return [text.slice(origin!.start, origin!.end), message];
}

export const problemsOf = (text: string): [string, string][] =>
  parseLlvm(text).diagnostics.map((diagnostic) => marked(text, diagnostic));
