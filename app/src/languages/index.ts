// The source languages: one row for each, with all that the page knows of it. Nothing else in the page asks which
// language a text is in. The rows' grammars and glossaries are in `syntax/index.ts`, since they load with the editor.
import type { LanguageName } from "@phiddle/protocol";

interface LanguageFacts {
  readonly label: string;
  /** It is lowered to LLVM IR, which the Lowered IR panel shows. */
  readonly isLowered: boolean;
  /** Matches the keyword that begins a function's definition. */
  readonly definitionKeyword: RegExp;
}

export const LANGUAGES: Readonly<Record<LanguageName, LanguageFacts>> = {
  llvm: { label: "LLVM IR", isLowered: false, definitionKeyword: /define/ },
  mlir: { label: "MLIR", isLowered: true, definitionKeyword: /func\.func|llvm\.func/ },
};

/** The language of lowered and optimised code, and of a text that has not been inspected yet. */
export const IR_LANGUAGE = "llvm" satisfies LanguageName;
