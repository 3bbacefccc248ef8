export { looksLikeAlive, parseReports, type ReportSpans } from "./alive/index.ts";
export {
  findChecked,
  listCheckPrefixes,
  type CheckPrefix,
  type RebuiltModule,
  rebuildFromChecks,
  incompleteChecks,
} from "./filecheck/index.ts";
export { llvm } from "./language/index.ts";
export { checkLlvm, parseLlvm } from "./parser/module.ts";
export { printFunction, printModule } from "./printer/module.ts";
