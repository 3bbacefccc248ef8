// Monaco's colours, read from the design tokens.
import { rgb } from "d3";
import type { editor } from "monaco-editor/editor";
import { readToken, type Theme } from "../theme/store.ts";

/** The classes that our grammars give. Each has a token `--syntax-NAME`. */
const SYNTAX = ["keyword", "opcode", "type", "local", "global", "label", "number", "string", "metadata", "comment"];

const COLOURS = {
  "editor.background": "--surface",
  "editor.foreground": "--text",
  "editor.lineHighlightBackground": "--surface-sunken",
  "editor.lineHighlightBorder": "--surface-sunken",
  "editor.wordHighlightTextBackground": "--accent-soft",
  "editor.wordHighlightBackground": "--accent-soft",
  "editor.rangeHighlightBackground": "--accent-soft",
  "editorLineNumber.foreground": "--syntax-comment",
  "editorLineNumber.activeForeground": "--text",
  // No code shows under the scroll bar, where it would seem to continue a value in the margin.
  "editorOverviewRuler.background": "--surface",
  "editorCursor.foreground": "--accent",
  "editorError.foreground": "--error",
  "editorWarning.foreground": "--warning",
  "editorWidget.background": "--surface-raised",
  "editorWidget.border": "--border-strong",
  "widget.border": "--border-strong",
  "input.background": "--surface",
  "input.border": "--border-strong",
  "menu.background": "--surface-raised",
  "menu.foreground": "--text",
  "menu.border": "--border-strong",
  "menu.separatorBackground": "--border",
  "list.hoverBackground": "--surface-hover",
  "list.activeSelectionBackground": "--accent-soft",
  "list.activeSelectionForeground": "--text",
  "list.activeSelectionIconForeground": "--text",
  "list.highlightForeground": "--accent",
  "list.focusHighlightForeground": "--accent",
  "textLink.foreground": "--accent",
  "peekView.border": "--accent",
  "peekViewTitle.background": "--surface-raised",
  "peekViewEditor.background": "--surface-sunken",
  "peekViewResult.background": "--surface-raised",
  "diffEditor.insertedLineBackground": "--ok-soft",
  "diffEditor.removedLineBackground": "--error-soft",
  focusBorder: "--accent",
};

export function themeFromTokens(theme: Theme): editor.IStandaloneThemeData {
  return {
    base: theme === "dark" ? "vs-dark" : "vs",
    inherit: true,
    rules: SYNTAX.map((token) => ({ token, foreground: hexOf(`--syntax-${token}`) })),
    colors: Object.fromEntries(Object.entries(COLOURS).map(([part, token]) => [part, hexOf(token)])),
  };
}

/** Monaco reads only six-digit colours, and the build shortens those that it can. */
function hexOf(token: string): string {
  return rgb(readToken(token)).formatHex();
}
