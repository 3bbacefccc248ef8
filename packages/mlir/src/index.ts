// MLIR text to a tree of operations, and that to IR.
import type { Diagnostic, Survey, Translation } from "@phiddle/ir";
import { DIALECTS } from "./dialects/index.ts";
import { lowerModules } from "./lowering/unit.ts";
import { parseFile } from "./syntax/file.ts";

/** Each part of a `// -----` file, and each nested module, becomes a module of its own. */
export function parseMlir(text: string): Translation {
  const diagnostics: Diagnostic[] = [];
  const modules = parseFile(text, DIALECTS, diagnostics).flatMap((part) => lowerModules(part, diagnostics));
  diagnostics.sort((a, b) => (a.origin?.start ?? 0) - (b.origin?.start ?? 0));
  return { modules, diagnostics };
}

export function checkMlir(text: string): Survey {
  const { modules, diagnostics } = parseMlir(text);
  const functions = modules
    .flatMap((module) => [...module.functions.values()])
    .filter((fn) => !fn.isHidden && (fn.hasBody || fn.error))
    .map((fn) => ({ name: fn.name, blocks: fn.blocks.length }));
  return { functions, diagnostics };
}
