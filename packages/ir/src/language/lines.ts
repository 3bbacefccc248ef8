// The little that cleaning a paste needs to know of a language: how its lines begin.

/** `numbered` is what a printer numbers afresh each time, and `module` begins a whole module. */
export type EntityKind = "function" | "module" | "numbered" | "alias" | "comment" | "other";

/** All but the headers match a line without its indentation. */
export interface LineSyntax {
  readonly lineComment: string;
  /** `\"` does not end a string. */
  readonly escapesQuotes: boolean;
  /** Functions stand inside other things, and one without a body begins like any other. */
  readonly nestsFunctions: boolean;
  /** The start of a function as a compiler prints it, from the start of a line. */
  readonly printedHeader: RegExp;
  /** Every header holds this, which is quicker to look for. */
  readonly keyword: string;
  /** The start of a function, anywhere in a line. Prose is unlikely to match it. */
  readonly header: RegExp;
  /** What may stand at the top level. The first match counts. */
  readonly starts: readonly (readonly [EntityKind, RegExp])[];
  /** A line that carries on the entity before it. */
  readonly continuation: RegExp;
  /** A line that belongs in a function's body. */
  readonly instruction: RegExp;
}

export const anyOf = (...alternatives: string[]): RegExp => new RegExp(alternatives.join("|"));
export const startingWith = (...alternatives: string[]): RegExp => new RegExp(`^(?:${alternatives.join("|")})`);

/** The pattern of a name after its sigil, bare or in quotes. */
export const NAME_PATTERN = String.raw`(?:[-\w$.\\]+|"[^"]*")`;
/** A header whose first word is misspelt. It goes to the parser, which says what it expected. */
export const MISSPELT_HEADER = String.raw`\w+ [^@]*@${NAME_PATTERN}\(.*\{$`;
