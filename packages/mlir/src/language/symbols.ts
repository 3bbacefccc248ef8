// Where MLIR text defines and uses names. Values and blocks belong to a region, and symbols to a module.
import {
  type BoundSymbol,
  hasSigil,
  type Mention,
  nameText,
  openScope,
  type Origin,
  type Scope,
  type SymbolKind,
  type SymbolSyntax,
  type Token,
  tokensOf,
} from "@phiddle/ir";

const TOKEN = /(\/\/(?! -----[ \t]*$).*)|\/\/ -----|@?"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|[%^][-\w$.]+|[@!#]?[\w$.]+|\S/gm;
const LOCAL_NAME = /^(?:\d+|[-a-z$._][-\w$.]*)$/i;
const SYMBOL_NAME = /^[a-z_][\w$.]*$/i;

/** `region` is that of the braces around the name, and `next region` that of the op's body, as for `scf.for %i`. */
type Owner = "region" | "next region";

const OP_NAME = /^"?[a-z_]/i;
const LOOP = /(?:^|\.)for$|^unsigned$/;

class Definitions {
  /** By the position of the name's token. */
  readonly owners = new Map<number, Owner>();
  readonly #tokens: readonly Token[];

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
    for (const [at, token] of tokens.entries()) {
      if (token.text === "=" || token.text === "in") this.#readAssigned(at);
      else if (hasSigil(token, "^")) this.#readLabel(at);
      else if (hasSigil(token, "@") && at <= 2) this.#own(this.#parenthesised(at + 1), "next region");
    }
  }

  #text(at: number): string {
    return this.#tokens[at]?.text ?? "";
  }

  #own(positions: readonly number[], owner: Owner): void {
    for (const at of positions) if (this.#text(at).startsWith("%")) this.owners.set(at, owner);
  }

  /** Nothing, unless a parenthesis opens at `open`. */
  #parenthesised(open: number): number[] {
    const positions: number[] = [];
    let depth = 0;
    for (let at = open; at < this.#tokens.length && !this.#text(at).startsWith("^"); at++) {
      if (this.#text(at) === "(") depth++;
      if (depth === 0) break;
      if (this.#text(at) === ")" && --depth === 0) return [...positions, at];
      positions.push(at);
    }
    return positions;
  }

  #readLabel(at: number): void {
    const list = this.#parenthesised(at + 1);
    if (this.#text(at + list.length + 1) !== ":") return;
    this.owners.set(at, "region");
    this.#own(list, "region");
  }

  /** The names of `%a, %b:2`, which ends at `last`. */
  #listEndingAt(last: number): number[] {
    const positions: number[] = [];
    for (let at = last; ; at -= 2) {
      if (this.#text(at - 1) === ":") at -= 2;
      if (!this.#text(at).startsWith("%")) return positions;
      positions.push(at);
      if (this.#text(at - 1) !== ",") return positions;
    }
  }

  #readAssigned(sign: number): void {
    const next = this.#text(sign + 1);
    if (this.#text(sign - 1) === ")") this.#own(next === "(" ? this.#listEndingAt(sign - 2) : [], "next region");
    else if (OP_NAME.test(next) && !LOOP.test(this.#text(sign - 2))) this.#own(this.#listEndingAt(sign - 1), "region");
    else this.#own([sign - 1], "next region");
  }
}

function opensDictionary(tokens: readonly Token[], brace: number): boolean {
  const [first = "", second = ""] = tokens.slice(brace + 1, brace + 3).map(({ text }) => text);
  return OP_NAME.test(first) && "=,}".includes(second) && !/(?:return|yield)$/.test(first);
}

function locals(text: string, extent: Origin): Mention[] {
  const tokens = [...tokensOf(text, TOKEN, extent)];
  const { owners } = new Definitions(tokens);
  const mentions: Mention[] = [];
  let scope = openScope(extent);
  let waiting: Mention[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.text === "{") {
      scope = openScope({ start: token.start, end: extent.end }, scope);
      if (opensDictionary(tokens, at)) continue;
      for (const argument of waiting) argument.scope = scope;
      waiting = [];
    } else if (token.text === "}" && scope.parent) {
      scope.end = token.start;
      scope = scope.parent;
    } else if (hasSigil(token, "%^")) {
      const kind = hasSigil(token, "^") ? "block" : "value";
      const mention: Mention = { ...token, scope, defines: owners.has(at) ? kind : undefined };
      mentions.push(mention);
      if (owners.get(at) === "next region") waiting.push(mention);
    }
  }
  return mentions;
}

const MODIFIER = /^(?:"?(?:private|public|nested)"?|constant|attributes)$/;
const ALIAS_SIGN = /^\s*=/;

function kindDefined(token: Token, keyword: string, text: string): SymbolKind | undefined {
  if (hasSigil(token, "@")) {
    if (/(?:^|\.)func$/.test(keyword)) return "function";
    return /(?:^|\.)(?:global|module)$/.test(keyword) ? "global" : undefined;
  }
  if (!ALIAS_SIGN.test(text.slice(token.end, token.end + 80))) return undefined;
  return hasSigil(token, "!") ? "type" : "alias";
}

function globals(text: string): Mention[] {
  const mentions: Mention[] = [];
  const openPart = (start: number): Scope => openScope({ start, end: text.length });
  let scope = openPart(0);
  /** The scope outside each open brace. */
  let outer: Scope[] = [];
  let keyword = "";
  let previous = "";
  for (const token of tokensOf(text, TOKEN)) {
    if (token.text === "// -----") {
      scope.end = token.start;
      scope = openPart(token.end);
      outer = [];
    } else if (token.text === "{") {
      outer.push(scope);
      if (keyword.endsWith("module") && previous !== "attributes") {
        scope = openScope({ ...token, end: text.length }, scope);
      }
    } else if (token.text === "}") {
      const restored = outer.pop() ?? scope;
      if (restored !== scope) {
        scope.end = token.start;
        keyword = "";
      }
      scope = restored;
    } else if (hasSigil(token, "@") || /^[#!][a-z_][\w$]*$/i.test(token.text)) {
      mentions.push({ ...token, scope, defines: kindDefined(token, keyword, text) });
    } else if (OP_NAME.test(token.text) && !MODIFIER.test(token.text)) keyword = token.text;
    previous = token.text;
  }
  return mentions;
}

function refuseRename(symbol: BoundSymbol, name: string): string | undefined {
  const sigil = symbol.name[0]!;
  if (sigil === "@") return undefined;
  const isWellFormed = "%^".includes(sigil) ? LOCAL_NAME.test(name) : SYMBOL_NAME.test(name) && !name.includes(".");
  return isWellFormed ? undefined : `${sigil}${name} is not a name that MLIR allows.`;
}

function spell(name: string, sigil: string): string {
  const spelling = nameText(name);
  return sigil === "@" && !SYMBOL_NAME.test(name) && !spelling.startsWith('"') ? `"${spelling}"` : spelling;
}

export const symbols: SymbolSyntax = {
  token: TOKEN,
  label: /^[ \t]*(\^[-\w$.]+)(?:\(.*\))?[ \t]*:/dgm,
  findMentions: (text) => ({ locals: (extent) => locals(text, extent), globals: () => globals(text) }),
  refuseRename,
  spell,
};
