// Every language that the editor highlights. A source language's id is its name in the protocol.
import type { EditorLanguage } from "./language.ts";
import { llvm } from "./llvm.ts";
import { mlir } from "./mlir.ts";
import { wat } from "./wat.ts";

export const LANGUAGES: readonly EditorLanguage[] = [llvm, mlir, wat];
