// Monaco with only the features that we use. It is large, so whatever imports it is loaded lazily.
import type { LanguageName } from "@phiddle/protocol";
import { GRAMMARS, SOURCE_SYNTAXES } from "../languages/syntax/index.ts";
import { readToken, useTheme } from "../theme/store.ts";
import { registerProviders } from "./providers.ts";
import { themeFromTokens } from "./theme.ts";
import * as monaco from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import "monaco-editor/editor/contrib/gotoSymbol/browser/goToCommands";
import "monaco-editor/editor/contrib/suggest/browser/suggestController";
import "monaco-editor/features/bracketMatching/register";
import "monaco-editor/features/clipboard/register";
import "monaco-editor/features/codicon/register";
import "monaco-editor/features/comment/register";
import "monaco-editor/features/contextmenu/register";
import "monaco-editor/features/documentSymbols/register";
import "monaco-editor/features/find/register";
import "monaco-editor/features/folding/register";
import "monaco-editor/features/gotoLine/register";
import "monaco-editor/features/gotoSymbol/register";
import "monaco-editor/features/hover/register";
import "monaco-editor/features/iPadShowKeyboard/register";
import "monaco-editor/features/linesOperations/register";
import "monaco-editor/features/longLinesHelper/register";
import "monaco-editor/features/multicursor/register";
import "monaco-editor/features/quickHelp/register";
import "monaco-editor/features/quickOutline/register";
import "monaco-editor/features/readOnlyMessage/register";
import "monaco-editor/features/referenceSearch/register";
import "monaco-editor/features/rename/register";
import "monaco-editor/features/toggleTabFocusMode/register";
import "monaco-editor/features/wordHighlighter/register";
import "monaco-editor/features/wordOperations/register";
import "./editor.css";

export { monaco };
export type Editor = monaco.editor.IStandaloneCodeEditor;

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

for (const [id, { configuration, tokens }] of Object.entries(GRAMMARS)) {
  monaco.languages.register({ id });
  monaco.languages.setLanguageConfiguration(id, configuration);
  monaco.languages.setMonarchTokensProvider(id, tokens);
}

for (const language of Object.keys(SOURCE_SYNTAXES) as LanguageName[]) registerProviders(language);

// Unbound, the key reaches the page, where it means Run.
monaco.editor.addKeybindingRule({ keybinding: monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter, command: null });

function applyTheme(): void {
  const { theme } = useTheme.getState();
  monaco.editor.defineTheme(theme, themeFromTokens(theme));
  monaco.editor.setTheme(theme);
}

export function createEditor(parent: HTMLElement, options: monaco.editor.IStandaloneEditorConstructionOptions): Editor {
  return monaco.editor.create(themed(parent), { ...commonOptions(), ...options });
}

export function createDiffEditor(
  parent: HTMLElement,
  options: monaco.editor.IStandaloneDiffEditorConstructionOptions,
): monaco.editor.IStandaloneDiffEditor {
  return monaco.editor.createDiffEditor(themed(parent), { ...commonOptions(), ...options });
}

/** Menus and tooltips open beside the editor, in its parent. This class brings the theme's colours there too. */
function themed(parent: HTMLElement): HTMLElement {
  parent.classList.add("monaco-component");
  // However many editors there are, one function is one subscription.
  useTheme.subscribe(applyTheme);
  applyTheme();
  return parent;
}

function commonOptions(): monaco.editor.IStandaloneEditorConstructionOptions {
  return {
    automaticLayout: true,
    // Monaco's core leaves these to features that are not loaded, and so would ignore a click inside a selection.
    dragAndDrop: false,
    dropIntoEditor: { enabled: false },
    fixedOverflowWidgets: true,
    fontFamily: readToken("--font-code"),
    fontSize: 12.5,
    lineHeight: 20,
    lineNumbersMinChars: 4,
    tabSize: 2,
    // Not after a dot, which is part of a name.
    wordWrapBreakAfterCharacters: " ,",
    padding: { top: 10, bottom: 10 },
    minimap: { enabled: false },
    guides: { indentation: false },
    overviewRulerBorder: false,
    hideCursorInOverviewRuler: true,
    renderFinalNewline: "on",
    scrollBeyondLastLine: false,
    scrollbar: { useShadows: false, verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
  };
}
