// A cursor over LLVM text. It holds one token at a time, makes no objects, and never fails: what is no token is `bad`.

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
const [ZERO, NINE, BACKSLASH] = [codeOf("0"), codeOf("9"), codeOf("\\")];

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
  return SIGILS[char] ?? (char === '"' ? "string" : IS_NAME_CHAR[code] ? "word" : "bad");
});

const LINE_COMMENT = /;[^\n\r]*/y;
const BLOCK_COMMENT = /\/\*[^]*?(\*\/|$)/y;
const NUMBER = /[-+]?(0x[\da-f]+\.[\da-f]*p[-+]?\d+|0x[\da-z]+|\d+(\.\d*)?(e[-+]?\d+)?|inf|[qs]?nan)/iy;

export class Lexer {
  readonly source: string;
  kind: TokenKind = "end";
  start = 0;
  end = 0;
  previousStart = 0;
  previousEnd = 0;
  /** Where the text is taken to end. */
  limit = 0;

  constructor(source: string) {
    this.source = source;
  }

  /** The token as it is written. */
  get text(): string {
    return this.source.slice(this.start, this.end);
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
      this.kind = this.#scan(start);
    }
  }

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  isWord(word: string): boolean {
    return this.end - this.start === word.length && this.kind === "word" && this.source.startsWith(word, this.start);
  }

  #skipBlanks(from: number): number {
    const { source, limit } = this;
    let at = from;
    while (at < limit) {
      const code = source.charCodeAt(at);
      if (code <= SPACE) at++;
      else if (code === SEMICOLON) at = this.#afterMatch(LINE_COMMENT, at);
      else if (code === SLASH && source[at + 1] === "*") at = this.#afterMatch(BLOCK_COMMENT, at);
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
    const kind = KIND_BY_FIRST_CHAR[this.source.charCodeAt(start)] ?? "bad";
    this.end = start + 1;
    switch (kind) {
      case "word":
        this.#scanName(start);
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
        this.#scanName(start + 1);
        while (this.source.charCodeAt(this.end) === BACKSLASH) this.#scanName(this.end + 1);
        return this.end > start + 1 ? kind : "!";
      default:
        return kind;
    }
  }

  #scanName(from: number): void {
    const { source } = this;
    let at = from;
    while (at < source.length && IS_NAME_CHAR[source.charCodeAt(at)] === 1) at++;
    this.end = at;
  }

  #scanAfterSigil(): boolean {
    const from = this.end;
    if (this.source.charCodeAt(from) === QUOTE) return this.#scanString(from);
    this.#scanName(from);
    return this.end > from;
  }

  #scanString(quote: number): boolean {
    const close = this.source.indexOf('"', quote + 1);
    if (close >= 0) this.end = close + 1;
    return close >= 0;
  }

  #scanNumber(start: number): TokenKind {
    this.#scanName(start + 1);
    if (this.#orLabel("number") === "label") return "label";
    if (this.#isAllDigits()) return "number";
    const end = this.#afterMatch(NUMBER, start);
    if (end === start) return "bad";
    this.end = end;
    return "number";
  }

  #isAllDigits(): boolean {
    for (let at = this.start; at < this.end; at++) {
      const code = this.source.charCodeAt(at);
      if (code < ZERO || code > NINE) return false;
    }
    return true;
  }

  #orLabel(kind: TokenKind): TokenKind {
    if (this.source.charCodeAt(this.end) !== COLON) return kind;
    this.end++;
    return "label";
  }
}
