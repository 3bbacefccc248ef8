// The front ends. Where a line fits several languages, the first counts.
import type { Language } from "@phiddle/ir";
import { llvm } from "@phiddle/llvm";
import { mlir } from "@phiddle/mlir";
import type { LanguageName } from "@phiddle/protocol";

export const LANGUAGES: Readonly<Record<LanguageName, Language>> = { llvm, mlir };
