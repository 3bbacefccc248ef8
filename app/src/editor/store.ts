// Lets any panel bring a place of the source into view, whether or not the editor has loaded.
import type { Span } from "@phiddle/engine/protocol";
import { create } from "zustand";
import { spanLocator, type TextRange } from "../document/positions.ts";
import { useDocument } from "../document/store.ts";

/** `scroll` puts the place near the top, `select` marks it, and `focus` also moves the keyboard there. */
type Manner = "scroll" | "select" | "focus";

export interface Reveal {
  readonly range: TextRange;
  readonly manner: Manner;
}

export const useEditor = create<{ readonly reveal?: Reveal; readonly cursorLine: number }>(() => ({ cursorLine: 1 }));

export function revealRange(range: TextRange, manner: Manner): void {
  useEditor.setState({ reveal: { range, manner } });
}

export function revealSpan(span: Span, manner: Manner): void {
  revealRange(spanLocator(useDocument.getState().source)(span), manner);
}

export function scrollToStartOf({ start }: Span): void {
  revealSpan({ start, end: start }, "scroll");
}
