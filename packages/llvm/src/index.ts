export { looksLikeAlive, parseReports, type ReportSpans } from "./alive/index.ts";
export {
  findChecked,
  listReadings,
  type Reading,
  type Rebuilt,
  rebuildFromChecks,
  shortfall,
} from "./filecheck/index.ts";
export { checkLlvm, parseLlvm } from "./parser/module.ts";
export { printFunction, printModule } from "./printer/module.ts";
