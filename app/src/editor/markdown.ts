// Hovers are Markdown. These keep whatever they are given as text.
import type { IMarkdownString } from "monaco-editor/editor";

/** Markdown lets any ASCII punctuation be escaped. */
export function plainText(text: string): IMarkdownString {
  return { value: text.replaceAll(/[!-/:-@[-`{-~]/g, "\\$&") };
}

/** Only a line of its own can close a fence, so the code is kept to one line, and the fence is longer than any in it. */
export function codeBlock(code: string, language: string): IMarkdownString {
  const fence = "`".repeat(code.split("`").length + 2);
  return { value: `${fence}${language}\n${code.replaceAll(/[\r\n]/g, " ")}\n${fence}` };
}
