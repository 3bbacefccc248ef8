// What the editor needs to know of a language.
import type { languages } from "monaco-editor/editor";

export interface EditorLanguage {
  readonly id: string;
  readonly configuration: languages.LanguageConfiguration;
  readonly tokens: languages.IMonarchLanguage;
}

export const BRACKETS: languages.CharacterPair[] = [
  ["{", "}"],
  ["[", "]"],
  ["(", ")"],
];
