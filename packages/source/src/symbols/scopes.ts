// Scopes, and binding each mention of a name to the nearest scope that defines it.
import type { Span, SymbolKind } from "@phiddle/protocol";
import { keyOf, type Token } from "./tokens.ts";

export interface Scope extends Span {
  end: number;
  readonly parent: Scope | undefined;
  readonly symbols: Map<string, NamedThing>;
}

export interface NamedThing {
  readonly kind: SymbolKind;
  readonly name: string;
  readonly key: string;
  readonly scope: Scope;
  readonly definition: Span | undefined;
  readonly mentions: Span[];
}

/** The text of an LLVM label is given the `%` of its uses. */
export interface Mention extends Token {
  scope: Scope;
  defines?: SymbolKind;
}

export function openScope({ start, end }: Span, parent?: Scope): Scope {
  return { start, end, parent, symbols: new Map() };
}

export const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset <= end;

/** Bisects spans that are in order. */
export function spanAt<Item extends Span>(spans: readonly Item[], offset: number): Item | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (spans[middle]!.start <= offset) low = middle + 1;
    else high = middle;
  }
  const found = spans[low - 1];
  return found && holds(found, offset) ? found : undefined;
}

function lookUp(key: string, innermost: Scope): NamedThing | undefined {
  let scope: Scope | undefined = innermost;
  while (scope && !scope.symbols.has(key)) scope = scope.parent;
  return scope?.symbols.get(key);
}

/** The names of one function, or those outside all functions. */
export class SymbolTable {
  readonly symbols: NamedThing[] = [];
  readonly #bound: (Span & { symbol: NamedThing })[] = [];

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

  at(offset: number): (Span & { symbol: NamedThing }) | undefined {
    return spanAt(this.#bound, offset);
  }

  #add({ start, end, text, scope, defines }: Mention): NamedThing {
    const definition = defines && { start, end };
    const symbol: NamedThing = {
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
