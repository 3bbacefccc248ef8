// What the editor knows of the names in a source.
import type { SymbolKind } from "@phiddle/ir";
import type { Span } from "./messages.ts";

export type { SymbolKind };

export interface SymbolSummary {
  readonly kind: SymbolKind;
  /** As a use spells it, with its sigil. */
  readonly name: string;
  /** Absent if there is none, or the function's error hides it. */
  readonly type?: string;
}

export interface SymbolView extends SymbolSummary {
  /** The mention that was asked about. */
  readonly span: Span;
  readonly definition?: Span;
  /** In the order of the text, the definition among them. */
  readonly mentions: readonly Span[];
}

export type Renaming = { readonly edits: readonly (Span & { readonly text: string })[] } | { readonly refusal: string };

export interface Fold extends Span {
  readonly kind: "braces" | "block" | "checks";
}

export interface OutlineEntry extends SymbolSummary {
  readonly span: Span;
  readonly definition: Span;
  readonly children: readonly OutlineEntry[];
}
