// What the editor needs to know of a language.
import type { languages } from "monaco-editor/editor";

export interface MonacoGrammar {
  readonly configuration: languages.LanguageConfiguration;
  readonly tokens: languages.IMonarchLanguage;
}

/** A source language also has hovers and completion. */
export interface SourceSyntax extends MonacoGrammar {
  /** The words to offer, with their meanings. */
  readonly words: readonly (readonly [word: string, meaning: string])[];
  /** `before` is the line up to the word. */
  readonly explain: (word: string, before: string) => string | undefined;
}

export const BRACKETS: languages.CharacterPair[] = [
  ["{", "}"],
  ["[", "]"],
  ["(", ")"],
];
