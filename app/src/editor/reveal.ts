// Lets any panel bring a place of the shown text into view, whether or not the editor has loaded.
import type { Span } from "@phiddle/protocol";
import { create } from "zustand";
import { spanLocator, type TextRange } from "../document/positions.ts";
import { isEmbedded } from "../share/embed.ts";
import { fillWindow, showPanel } from "../state/actions.ts";
import { shownText, useWorkspace } from "../state/workspace.ts";
import { isNarrow } from "../ui/browser/screen.ts";
import type { Editor } from "./monaco.ts";

/** `scroll` puts the place near the top, `select` marks it, and `focus` also moves the keyboard there. */
type RevealMode = "scroll" | "select" | "focus";

export interface Reveal {
  readonly range: TextRange;
  readonly mode: RevealMode;
}

/** `reveal` is a pending request, which the editor clears once it has carried it out. */
export const useEditor = create<{ readonly reveal?: Reveal; readonly cursorLine: number }>(() => ({ cursorLine: 1 }));

export function revealRange(range: TextRange, mode: RevealMode): void {
  if (mode === "focus") showEditor();
  useEditor.setState({ reveal: { range, mode } });
}

function showEditor(): void {
  if (isNarrow() || isEmbedded) showPanel("Source");
  else if (useWorkspace.getState().panels.filling !== "Source") fillWindow(undefined);
}

export function revealSpan(span: Span, mode: RevealMode): void {
  revealRange(spanLocator(shownText(useWorkspace.getState()))(span), mode);
}

export function scrollToStartOf({ start }: Span): void {
  revealSpan({ start, end: start }, "scroll");
}

export function bringIntoView(editor: Editor, { range, mode }: Reveal): void {
  if (mode === "scroll") return editor.revealRangeNearTop(range);
  editor.setSelection(range);
  editor.revealRangeInCenterIfOutsideViewport(range);
  if (mode === "focus") editor.focus();
}
