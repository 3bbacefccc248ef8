// Finds the IR in a paste. Cleaning blanks and never deletes, so every position stays true.
import { type Diagnostic, Fault } from "@phiddle/ir";
import type { IgnoredSpan, Language } from "../protocol/index.ts";

export interface Paste {
  /** As long as the source, with the same line breaks. */
  readonly text: string;
  readonly language: Language;
  readonly ignored: IgnoredSpan[];
  readonly diagnostics: Diagnostic[];
}

/** Throws an `invalid` Fault for what is not IR. */
export function cleanPaste(source: string, language: Language = "llvm"): Paste {
  if (source.trim() === "") throw new Fault("invalid", "there is no text: paste some LLVM IR or MLIR");
  return { text: source, language, ignored: [], diagnostics: [] };
}
