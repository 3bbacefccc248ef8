// Gives Monaco what it can do for a language beyond colouring it.
import type { Language } from "@phiddle/protocol";
import { languages } from "monaco-editor/editor";
import { complete } from "./completion.ts";
import { hover } from "./hover.ts";
import { findDefinition, findMentions } from "./navigation.ts";
import { rename } from "./rename.ts";
import { findFolds, outline } from "./structure.ts";

export function registerProviders(language: Language): void {
  languages.registerHoverProvider(language, { provideHover: (model, position) => hover(model, position, language) });
  languages.registerCompletionItemProvider(language, {
    triggerCharacters: ["%", "@", "^"],
    provideCompletionItems: (model, position) => complete(model, position, language),
  });
  languages.registerDefinitionProvider(language, { provideDefinition: findDefinition });
  languages.registerReferenceProvider(language, { provideReferences: findMentions });
  languages.registerDocumentHighlightProvider(language, { provideDocumentHighlights: findMentions });
  languages.registerRenameProvider(language, { provideRenameEdits: rename });
  languages.registerFoldingRangeProvider(language, { provideFoldingRanges: findFolds });
  languages.registerDocumentSymbolProvider(language, { provideDocumentSymbols: outline });
}
