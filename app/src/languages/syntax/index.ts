// The part of the table of languages that loads with the editor. Each key is also the language's id in Monaco.
import type { LanguageName } from "@phiddle/protocol";
import type { MonacoGrammar, SourceSyntax } from "./grammar.ts";
import { llvm } from "./llvm.ts";
import { mlir } from "./mlir.ts";
import { wat } from "./wat.ts";

export const SOURCE_SYNTAXES: Readonly<Record<LanguageName, SourceSyntax>> = { llvm, mlir };

/** Every language that is highlighted, which includes that of a listing. */
export const GRAMMARS: Readonly<Record<string, MonacoGrammar>> = { ...SOURCE_SYNTAXES, wat };
