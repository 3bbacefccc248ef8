// Reads MLIR's text a piece at a time. There is no token stream, as what a token is depends on its place: `4x4xf32`.
import { Fault, type Origin } from "@phiddle/ir";

const SPACE = /(?:\s+|\/\/[^\r\n]*)*/y;
const WORD = /[a-zA-Z_][\w$.]*/y;
const INTEGER = /-?(?:0x[\da-fA-F]+|\d+)/y;
const STRING = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"/y;
const TOKEN = /[%^#!@]?[\w$.-]+|\S/y;
const BRACKET_OR_SKIP = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|->|>=|[<>()[\]{}]/g;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t" };

/** The limit on the nesting of types, attributes, expressions and regions together. */
const MAX_NESTING = 200;

const asciiTable = (pattern: RegExp): boolean[] =>
  Array.from({ length: 128 }, (_, code) => pattern.test(String.fromCharCode(code)));
const ENDS_WORD = asciiTable(/\w/);
const CONTINUES_WORD = asciiTable(/[\w$.]/);
const IS_BLANK = asciiTable(/\s/);
/** What begins neither white space nor a comment. */
const BEGINS_PIECE = asciiTable(/[^\s/]/);

/**
 * The value, or `undefined` if it fits `bits` neither signed nor unsigned. A text far too long is not even converted.
 */
export function integerOfWidth(text: string, bits: number): bigint | undefined {
  if (text.length > bits && text.replace(/^[-0x]+/, "").length > bits) return undefined;
  const value = text.startsWith("-") ? -BigInt(text.slice(1)) : BigInt(text);
  return BigInt.asUintN(bits, value) === value || BigInt.asIntN(bits, value) === value ? value : undefined;
}

function unescape(body: string): string {
  const bytesOf = (escapes: string): Uint8Array =>
    Uint8Array.from(escapes.slice(1).split("\\"), (hex) => parseInt(hex, 16));
  return body.replace(/((?:\\[\da-fA-F]{2})+)|\\(.)/g, (_, escapes: string | undefined, char: string) =>
    escapes ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytesOf(escapes)) : (ESCAPES[char] ?? char),
  );
}

export class Scanner {
  /** Ends where this part of the file does. */
  readonly text: string;
  /** The start of the next token. White space and comments have already been skipped. */
  position = 0;
  /** Where the last piece ended. */
  previousEnd = 0;
  #depth = 0;

  constructor(text: string, start: number) {
    this.text = text;
    this.moveTo(start);
  }

  get isAtEnd(): boolean {
    return this.position >= this.text.length;
  }

  moveTo(end: number): void {
    this.previousEnd = end;
    let at = end;
    while (IS_BLANK[this.text.charCodeAt(at)]) at++;
    this.position = at;
    if (BEGINS_PIECE[this.text.charCodeAt(at)]) return;
    SPACE.lastIndex = at;
    SPACE.test(this.text);
    this.position = SPACE.lastIndex;
  }

  /** From `start` to the end of the last piece. */
  since(start: number): Origin {
    return { start, end: this.previousEnd };
  }

  fail(message: string, origin?: Origin): never {
    throw new Fault("invalid", message, origin ?? this.#nextToken());
  }

  #nextToken(): Origin {
    return { start: this.position, end: this.position + (this.peek(TOKEN)?.length ?? 0) };
  }

  exceed(message: string): never {
    throw new Fault("limit", message, { start: this.position, end: this.position + 1 });
  }

  /** As in MLIR, what is missing at the end of a line is reported there, and not on the next. */
  expected(what: string): never {
    const isLineOver = this.isAtEnd || /[\r\n]/.test(this.text.slice(this.previousEnd, this.position));
    const message = `expected ${what}${this.isAtEnd ? ", but the text ends here" : ""}`;
    const lineEnd = { start: Math.max(0, this.previousEnd - 1), end: this.previousEnd };
    return this.fail(message, isLineOver ? lineEnd : undefined);
  }

  /** `pattern` must be sticky. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    return pattern.test(this.text) ? this.text.slice(this.position, pattern.lastIndex) : undefined;
  }

  match(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    if (found !== undefined) this.moveTo(this.position + found.length);
    return found;
  }

  /** Whether this punctuation, or this whole word, comes next. */
  isAt(piece: string): boolean {
    const { text, position } = this;
    for (let index = 0; index < piece.length; index++) {
      if (text.charCodeAt(position + index) !== piece.charCodeAt(index)) return false;
    }
    const isWord = ENDS_WORD[piece.charCodeAt(piece.length - 1)];
    return !isWord || !CONTINUES_WORD[text.charCodeAt(position + piece.length)];
  }

  accept(piece: string): boolean {
    const isHere = this.isAt(piece);
    if (isHere) this.moveTo(this.position + piece.length);
    return isHere;
  }

  expect(...pieces: string[]): void {
    for (const piece of pieces) if (!this.accept(piece)) this.expected(`'${piece}'`);
  }

  peekWord(): string | undefined {
    return this.peek(WORD);
  }

  word(what = "a keyword"): string {
    return this.match(WORD) ?? this.expected(what);
  }

  /** An integer in an op's syntax or in an affine expression. MLIR holds it in an `int64_t`. */
  integer(): bigint {
    const start = this.position;
    const value = integerOfWidth(this.match(INTEGER) ?? this.expected("integer value"), 64);
    return value !== undefined && value < 2n ** 63n ? value : this.fail("integer value too large", this.since(start));
  }

  string(): string {
    return unescape((this.match(STRING) ?? this.expected("string")).slice(1, -1));
  }

  /** `@name`, without the `@`. */
  symbol(): string {
    this.expect("@");
    return this.isAt('"') ? this.string() : (this.match(/[\w$.-]+/y) ?? this.expected("a symbol name"));
  }

  /** One or more, with commas between. */
  commaList<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(",")) items.push(item());
    return items;
  }

  /** Any number, between a pair of brackets. */
  list<T>(brackets: "()" | "[]" | "{}" | "<>", item: () => T): T[] {
    this.expect(brackets[0]!);
    if (this.accept(brackets[1]!)) return [];
    const items = this.commaList(item);
    this.expect(brackets[1]!);
    return items;
  }

  /** Passes over the bracket that comes next and all up to its partner, and gives what is between them. */
  skipBrackets(): string {
    const start = this.position;
    let depth = 0;
    BRACKET_OR_SKIP.lastIndex = start;
    for (let found; (found = BRACKET_OR_SKIP.exec(this.text));) {
      if (found[0].length === 1) depth += "<([{".includes(found[0]) ? 1 : -1;
      if (depth > 0) continue;
      this.moveTo(found.index + 1);
      return this.text.slice(start + 1, found.index);
    }
    return this.fail(`unbalanced '${this.text[start]}' character`);
  }

  nested<T>(read: () => T): T {
    if (this.#depth >= MAX_NESTING) this.exceed(`this is nested more than ${MAX_NESTING} deep`);
    this.#depth++;
    try {
      return read();
    } finally {
      this.#depth--;
    }
  }
}
