// What a front end returns.
import type { Diagnostic } from "./diagnostics.ts";
import type { Module } from "./module.ts";

/** What a front end makes of a text. The parts of a `// -----` file are modules of their own. */
export interface Translation {
  readonly modules: readonly Module[];
  /** All of them, those of single functions and variables too, in the order of the text. */
  readonly diagnostics: readonly Diagnostic[];
  /** An error that belongs to no function or variable, and so fails every request. */
  readonly error?: Diagnostic;
}

/** What a front end finds when it only checks a text. */
export interface CheckResult {
  /** The functions that have a body or an error, in the order of the text. */
  readonly functions: readonly { readonly name: string; readonly blocks: number }[];
  readonly diagnostics: readonly Diagnostic[];
}
