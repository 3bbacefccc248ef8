import type { Language } from "@phiddle/ir";
import { readDebugInfo } from "../debug-info/index.ts";
import { checkLlvm, parseLlvm } from "../parser/module.ts";
import { labelGraph } from "./labels.ts";
import { lines } from "./lines.ts";
import { symbols } from "./symbols.ts";

export const llvm: Language = {
  title: "LLVM IR",
  parse: parseLlvm,
  check: checkLlvm,
  lines,
  symbols,
  labelGraph,
  readDebugInfo,
  hasAliveReports: true,
  hasWholeChecks: true,
};
