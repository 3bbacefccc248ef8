// A cursor over LLVM text. It holds one token at a time, makes no objects, and never fails: what is no token is `bad`.
import { findDemangledNames, lengthOfName } from "./demangled.ts";

type Punctuation = "=" | "," | "*" | "(" | ")" | "[" | "]" | "{" | "}" | "<" | ">" | "|" | ":" | "!";

/** `local` is `%x`, `global` is `@x`, `metadata` is `!x`, `hash` is `#x`, `summary` is `^0`, and `label` is `x:`. */
export type TokenKind =
  | Punctuation
  | "word"
  | "number"
  | "string"
  | "label"
  | "local"
  | "global"
  | "comdat"
  | "metadata"
  | "hash"
  | "summary"
  | "bad"
  | "end";

const codeOf = (char: string): number => char.charCodeAt(0);
const [SPACE, QUOTE, SEMICOLON, COLON, SLASH] = [codeOf(" "), codeOf('"'), codeOf(";"), codeOf(":"), codeOf("/")];
const [ZERO, NINE, BACKSLASH, STAR] = [codeOf("0"), codeOf("9"), codeOf("\\"), codeOf("*")];
const [LINE_FEED, RETURN] = [codeOf("\n"), codeOf("\r")];

const IS_NAME_CHAR = Uint8Array.from({ length: 128 }, (_, code) => Number(/[-\w$.]/.test(String.fromCharCode(code))));
const SIGILS: Record<string, TokenKind> = {
  "%": "local",
  "@": "global",
  $: "comdat",
  "!": "metadata",
  "#": "hash",
  "^": "summary",
};

const KIND_BY_FIRST_CHAR = Array.from({ length: 128 }, (_, code): TokenKind => {
  const char = String.fromCharCode(code);
  if ("=,*()[]{}<>|:".includes(char)) return char as Punctuation;
  if (/[-+\d]/.test(char)) return "number";
  if (char === '"') return "string";
  return SIGILS[char] ?? (IS_NAME_CHAR[code] ? "word" : "bad");
});

const RECENT_WORDS = 1024;
const BLOCK_COMMENT = /\/\*[^]*?(\*\/|$)/y;
const NUMBER = /[-+]?(0x[\da-f]+\.[\da-f]*p[-+]?\d+|0x[\da-z]+|\d+(\.\d*)?(e[-+]?\d+)?|inf|[qs]?nan)/iy;

/** A byte for each character, which is quicker to read than a string. DEL stands for all beyond ASCII, and ends it. */
function codesOf(source: string): Uint8Array {
  const codes = new Uint8Array(source.length + 1).fill(0x7f, -1);
  new TextEncoder().encodeInto(source.replace(/[\u0080-\uffff]/g, "\x7f"), codes);
  return codes;
}

function afterName(codes: Uint8Array, from: number): number {
  let at = from;
  while (IS_NAME_CHAR[codes[at]!] === 1) at++;
  return at;
}

function afterDigits(codes: Uint8Array, from: number): number {
  let at = from;
  while (codes[at]! >= ZERO && codes[at]! <= NINE) at++;
  return at;
}

export class Lexer {
  readonly source: string;
  readonly #unquotedNames: readonly string[];
  readonly #codes: Uint8Array;
  readonly #recentWords = Array<string>(RECENT_WORDS).fill("");
  kind: TokenKind = "end";
  start = 0;
  end = 0;
  previousStart = 0;
  previousEnd = 0;
  /** Where the text is taken to end. */
  limit = 0;

  /** `unquotedNames` are sorted. Each is one token, whatever characters it holds. */
  constructor(source: string, unquotedNames: readonly string[] = findDemangledNames(source)) {
    this.source = source;
    this.#unquotedNames = unquotedNames;
    this.#codes = codesOf(source);
  }

  /** The token as it is written. */
  get text(): string {
    return this.kind === "word" ? this.#word() : this.source.slice(this.start, this.end);
  }

  /** Reads the text from `start` up to `limit`. */
  seek(start: number, limit: number): void {
    this.start = start;
    this.end = start;
    this.limit = limit;
    this.advance();
  }

  advance(): void {
    this.previousStart = this.start;
    this.previousEnd = this.end;
    const start = this.#skipBlanks(this.end);
    if (start >= this.limit) {
      this.kind = "end";
      this.start = this.end;
    } else {
      this.start = start;
      this.kind = (this.#unquotedNames.length > 0 && this.#scanUnquoted(start)) || this.#scan(start);
    }
  }

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  isWord(word: string): boolean {
    return this.end - this.start === word.length && this.kind === "word" && this.#spells(word);
  }

  /** Whether a digit follows the sigil, as in `!12`. */
  get isNumbered(): boolean {
    return afterDigits(this.#codes, this.start + 1) > this.start + 1;
  }

  #spells(word: string): boolean {
    const { start } = this;
    let index = 0;
    while (index < word.length && this.#codes[start + index] === word.charCodeAt(index)) index++;
    return index === word.length;
  }

  /** Words repeat, and are looked up in tables: a string that is used again needs neither making nor hashing. */
  #word(): string {
    const { start, end } = this;
    let hash = 0;
    for (let at = start; at < end; at++) hash = (hash * 31 + this.#codes[at]!) & (RECENT_WORDS - 1);
    const recent = this.#recentWords[hash]!;
    if (recent.length === end - start && this.#spells(recent)) return recent;
    return (this.#recentWords[hash] = this.source.slice(start, end));
  }

  #skipBlanks(from: number): number {
    const codes = this.#codes;
    const { limit } = this;
    let at = from;
    while (at < limit) {
      const code = codes[at]!;
      if (code <= SPACE) at++;
      else if (code === SEMICOLON) while (at < limit && codes[at] !== LINE_FEED && codes[at] !== RETURN) at++;
      else if (code === SLASH && codes[at + 1] === STAR) at = this.#afterMatch(BLOCK_COMMENT, at);
      else break;
    }
    return at;
  }

  #afterMatch(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.test(this.source) ? pattern.lastIndex : from;
  }

  /** Finds the end and the kind of the token at `start`. */
  #scan(start: number): TokenKind {
    const codes = this.#codes;
    const kind = KIND_BY_FIRST_CHAR[codes[start]!]!;
    this.end = start + 1;
    switch (kind) {
      case "word":
        this.end = afterName(codes, start);
        return this.#orLabel(kind);
      case "number":
        return this.#scanNumber(start);
      case "string":
        return this.#scanString(start) ? this.#orLabel(kind) : "bad";
      case "comdat":
        return this.#scanAfterSigil() ? this.#orLabel(kind) : "bad";
      case "local":
      case "global":
      case "hash":
      case "summary":
        return this.#scanAfterSigil() ? kind : "bad";
      case "metadata":
        this.end = afterName(codes, start + 1);
        while (codes[this.end] === BACKSLASH) this.end = afterName(codes, this.end + 1);
        return this.end > start + 1 ? kind : "!";
      default:
        return kind;
    }
  }

  #scanUnquoted(start: number): TokenKind | undefined {
    const first = this.source[start]!;
    const sigil = first === "#" ? undefined : SIGILS[first];
    const from = sigil ? start + 1 : start;
    this.end = from + lengthOfName(this.#unquotedNames, this.source.slice(from));
    if (this.end === from) return undefined;
    return sigil ?? (this.#orLabel("word") === "label" ? "label" : undefined);
  }

  #scanAfterSigil(): boolean {
    const from = this.end;
    if (this.#codes[from] === QUOTE) return this.#scanString(from);
    this.end = afterName(this.#codes, from);
    return this.end > from;
  }

  #scanString(quote: number): boolean {
    const close = this.source.indexOf('"', quote + 1);
    if (close >= 0) this.end = close + 1;
    return close >= 0;
  }

  #scanNumber(start: number): TokenKind {
    this.end = afterName(this.#codes, start + 1);
    if (this.#orLabel("number") === "label") return "label";
    if (afterDigits(this.#codes, start) === this.end) return "number";
    const end = this.#afterMatch(NUMBER, start);
    if (end === start) return "bad";
    this.end = end;
    return "number";
  }

  #orLabel(kind: TokenKind): TokenKind {
    if (this.#codes[this.end] !== COLON) return kind;
    this.end++;
    return "label";
  }
}
