// MLIR text to a tree of operations, and that to IR.
import { type CheckResult, type Diagnostic, type Language, type Translation } from "@phiddle/ir";
import { DIALECTS } from "./dialects/index.ts";
import { StreamingChecker } from "./driver/check.ts";
import { lowerMembers, mapModules } from "./driver/module.ts";
import { labelGraph } from "./language/labels.ts";
import { lines } from "./language/lines.ts";
import { symbols } from "./language/symbols.ts";
import { parseFile } from "./syntax/file.ts";

const byPlace = (a: Diagnostic, b: Diagnostic): number => (a.origin?.start ?? 0) - (b.origin?.start ?? 0);

/** Each part of a `// -----` file, and each nested module, becomes a module of its own. */
export function parseMlir(text: string): Translation {
  const diagnostics: Diagnostic[] = [];
  const modules = parseFile(text, DIALECTS, diagnostics).flatMap((part) => mapModules(part, diagnostics, lowerMembers));
  return { modules, diagnostics: diagnostics.toSorted(byPlace) };
}

/** A function's blocks are those of the text, in all its regions. */
export function checkMlir(text: string): CheckResult {
  const diagnostics: Diagnostic[] = [];
  const checker = new StreamingChecker();
  const parts = parseFile(text, DIALECTS, diagnostics, (op) => checker.checkEarly(op));
  const functions = parts.flatMap((part) => mapModules(part, diagnostics, checker.finish.bind(checker)));
  return { functions, diagnostics: diagnostics.toSorted(byPlace) };
}

export const mlir: Language = { title: "MLIR", parse: parseMlir, check: checkMlir, lines, symbols, labelGraph };
