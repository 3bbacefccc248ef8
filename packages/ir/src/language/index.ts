// What a front end tells the rest of Phiddle about its language. Nothing else asks which language a text is in.
import type { IrFunction } from "../module.ts";
import type { DataLayout } from "../target/layout.ts";
import type { CheckResult, Translation } from "../translation.ts";
import type { DebugInfo } from "./debug-info.ts";
import type { GraphLabels } from "./labels.ts";
import type { LineSyntax } from "./lines.ts";
import type { SymbolSyntax } from "./symbols.ts";

export * from "./debug-info.ts";
export * from "./labels.ts";
export * from "./lines.ts";
export * from "./source-values.ts";
export * from "./symbols.ts";

/** Whether the runtime defines a function, which a text may then call without declaring it. */
export type IsLibraryFunction = (name: string) => boolean;

export interface Language {
  /** As messages name it. */
  readonly title: string;
  readonly parse: (text: string, isLibraryFunction: IsLibraryFunction) => Translation;
  /** Finds the same faults as `parse`, and keeps no function's body. */
  readonly check: (text: string, isLibraryFunction: IsLibraryFunction) => CheckResult;
  /** For detecting the language, and for finding its code in a paste. */
  readonly lines: LineSyntax;
  /** For the editor: names, their scopes, and renaming. */
  readonly symbols: SymbolSyntax;
  /** `text` is the source that the function's origins point into. */
  readonly labelGraph: (fn: IrFunction, text: string) => GraphLabels;
  /** For the debugger alone, so that parsing need not read it. `undefined` if the text has none. */
  readonly readDebugInfo?: (text: string, layout: DataLayout) => DebugInfo | undefined;
  /** Alive2 prints its reports in a dialect of it. */
  readonly hasAliveReports?: boolean;
  /** The FileCheck lines of its tests spell out whole functions, which can be compared with. */
  readonly hasWholeChecks?: boolean;
}
