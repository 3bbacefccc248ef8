// The names in a text, for the editor. They are found from tokens, and not by the parser, so that a function with an error
// has them too. A language lists each mention of a name, and a table binds it to the nearest scope that defines it.
import type { Origin } from "../diagnostics.ts";

/** `alias` is LLVM's metadata and attribute groups, and MLIR's attribute aliases. */
export type SymbolKind = "value" | "block" | "function" | "global" | "type" | "alias";

export interface SymbolSyntax {
  /** Matches each token. Its first group matches a comment. */
  readonly token: RegExp;
  /** Its first group matches a block's label. */
  readonly label: RegExp;
  readonly findMentions: (text: string) => {
    /** Those of the function that spans `extent`. */
    readonly locals: (extent: Origin) => Mention[];
    /** `isLocal` says whether a function has a name of its own at an offset. */
    readonly globals: (isLocal: (offset: number) => boolean) => Mention[];
  };
  /** Why a symbol cannot take the name, which has no sigil, if it cannot. */
  readonly refuseRename: (symbol: BoundSymbol, name: string, table: SymbolTable, text: string) => string | undefined;
  /** With quotes, if it needs them. */
  readonly spell: (name: string, sigil: string) => string;
}

export interface Token extends Origin {
  readonly text: string;
}

export function* tokensOf(
  text: string,
  pattern: RegExp,
  span: Origin = { start: 0, end: text.length },
): Generator<Token> {
  for (const match of text.slice(span.start, span.end).matchAll(pattern)) {
    const [token, comment] = match;
    const start = span.start + match.index;
    if (!comment) yield { text: token, start, end: start + token.length };
  }
}

export function hasSigil(token: Token, sigils: string): boolean {
  return token.text.length > 1 && sigils.includes(token.text[0]!);
}

/** The same for every spelling of a name: `%"a"`, `%"\61"` and `%a`. */
export function keyOf(spelling: string): string {
  if (spelling[1] !== '"') return spelling;
  const contents = spelling.slice(2, -1);
  return (
    spelling[0] + contents.replaceAll(/(?:\\[\da-f]{2})+|\\(.)/gi, (bytes, char?: string) => char ?? decode(bytes))
  );
}

function decode(escapes: string): string {
  const bytes = escapes.split("\\").slice(1);
  return new TextDecoder().decode(Uint8Array.from(bytes, (digits) => parseInt(digits, 16)));
}

export interface Scope extends Origin {
  end: number;
  readonly parent: Scope | undefined;
  readonly symbols: Map<string, BoundSymbol>;
}

export interface BoundSymbol {
  readonly kind: SymbolKind;
  readonly name: string;
  readonly key: string;
  readonly scope: Scope;
  readonly definition: Origin | undefined;
  readonly mentions: Origin[];
}

/** The text of an LLVM label is given the `%` of its uses. */
export interface Mention extends Token {
  scope: Scope;
  defines?: SymbolKind;
}

export function openScope({ start, end }: Origin, parent?: Scope): Scope {
  return { start, end, parent, symbols: new Map() };
}

export const holds = ({ start, end }: Origin, offset: number): boolean => start <= offset && offset <= end;

/** Bisects spans that are in order. */
export function spanAt<Item extends Origin>(spans: readonly Item[], offset: number): Item | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle]!.start <= offset) low = middle + 1;
    else high = middle;
  }
  const found = spans[low - 1];
  return found && holds(found, offset) ? found : undefined;
}

function lookUp(key: string, innermost: Scope): BoundSymbol | undefined {
  let scope: Scope | undefined = innermost;
  while (scope && !scope.symbols.has(key)) scope = scope.parent;
  return scope?.symbols.get(key);
}

/** The names of one function, or those outside all functions. */
export class SymbolTable {
  readonly symbols: BoundSymbol[] = [];
  readonly #bound: (Origin & { symbol: BoundSymbol })[] = [];

  /** `mentions` are in the order of the text. A use may come before its definition. */
  constructor(mentions: readonly Mention[]) {
    for (const mention of mentions) {
      if (mention.defines && !mention.scope.symbols.has(keyOf(mention.text))) this.#add(mention);
    }
    for (const mention of mentions) {
      const { start, end, text, scope } = mention;
      const symbol = lookUp(keyOf(text), scope) ?? this.#add(mention);
      symbol.mentions.push({ start, end });
      this.#bound.push({ start, end, symbol });
    }
  }

  at(offset: number): (Origin & { symbol: BoundSymbol }) | undefined {
    return spanAt(this.#bound, offset);
  }

  #add({ start, end, text, scope, defines }: Mention): BoundSymbol {
    const definition = defines && { start, end };
    const symbol: BoundSymbol = {
      kind: defines ?? "value",
      name: text,
      key: keyOf(text),
      scope,
      definition,
      mentions: [],
    };
    scope.symbols.set(symbol.key, symbol);
    this.symbols.push(symbol);
    return symbol;
  }
}
