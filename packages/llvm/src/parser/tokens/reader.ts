// The parsing primitives that every rule of the grammar uses, and the errors that they raise.
import { Fault, type Note, type Origin } from "@phiddle/ir";
import { isNumberName } from "../../keywords.ts";
import { Lexer, type TokenKind } from "./lexer.ts";

/** How deep types and constants may nest. */
export const MAX_NESTING = 256;
const BACKSLASH = 0x5c;
const LONGEST_QUOTE = 40;
const LARGEST_ALIGN = 2 ** 32;

function depthChange(kind: TokenKind): number {
  if (kind === "(" || kind === "[" || kind === "{") return 1;
  return kind === ")" || kind === "]" || kind === "}" ? -1 : 0;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The bytes of a string's contents, in which `\\` is a backslash and `\0A` a byte. */
function unescapeBytes(contents: string): Uint8Array {
  const bytes = encoder.encode(contents);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    let byte = bytes[at]!;
    if (byte === BACKSLASH) {
      const digits = String.fromCharCode(bytes[at + 1] ?? 0, bytes[at + 2] ?? 0);
      if (digits[0] === "\\") {
        at++;
      } else if (/^[\da-f]{2}$/i.test(digits)) {
        byte = parseInt(digits, 16);
        at += 2;
      }
    }
    bytes[length++] = byte;
  }
  return bytes.slice(0, length);
}

export function tooDeep(origin: Origin): Fault {
  return new Fault("limit", `types and constants may nest at most ${MAX_NESTING} deep`, origin);
}

export class Reader extends Lexer {
  /** The numbers of the globals that are written `@""`, by where their quotes start. */
  readonly unnamedGlobals = new Map<number, string>();
  /** A function that is read under another name than it is written with. */
  renaming: { readonly from: string; readonly to: string } | undefined;
  /** What `addrspace("A")` and its kin stand for. */
  addressSpaces: ReadonlyMap<string, number> = new Map();
  #depth = 0;

  get origin(): Origin {
    return { start: this.start, end: this.end };
  }

  /** The decoded contents of a string, a label or a name with a sigil. */
  get name(): string {
    const start = this.kind === "label" || this.kind === "string" ? this.start : this.start + 1;
    const name = this.nameBetween(start, this.kind === "label" ? this.end - 1 : this.end);
    return this.kind === "global" && name === this.renaming?.from ? this.renaming.to : name;
  }

  nameBetween(start: number, end: number): string {
    if (this.source[start] !== '"') return this.source.slice(start, end);
    const contents = this.source.slice(start + 1, end - 1);
    if (contents === "") return this.unnamedGlobals.get(start) ?? "";
    // `%"2"` is a name like any other, and must not be taken for the number `%2`.
    if (isNumberName(contents) && (this.source[start - 1] === "%" || this.source[end] === ":")) return `${contents}.`;
    return contents.includes("\\") ? decoder.decode(unescapeBytes(contents)) : contents;
  }

  /** The blanks and comments in front of the token. */
  get gap(): string {
    return this.source.slice(this.previousEnd, this.start);
  }

  get startsLine(): boolean {
    return /[\n\r]/.test(this.gap);
  }

  /** From `start` to the end of the last token taken. */
  since(start: number): Origin {
    return { start, end: this.previousEnd };
  }

  textSince(start: number): string {
    return this.source.slice(start, this.previousEnd);
  }

  accept(kind: TokenKind): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  acceptWord(word: string): boolean {
    if (!this.isWord(word)) return false;
    this.advance();
    return true;
  }

  /** Takes the word if it is one of these. */
  acceptOneOf(words: ReadonlySet<string>): string | undefined {
    if (this.kind !== "word") return undefined;
    const word = this.text;
    if (!words.has(word)) return undefined;
    this.advance();
    return word;
  }

  expect(kind: TokenKind, what?: string): void {
    if (!this.accept(kind)) throw this.expected(what ?? `'${kind}'`);
  }

  expectWord(word: string, what?: string): void {
    if (!this.acceptWord(word)) throw this.expected(what ?? `'${word}'`);
  }

  expectName(kind: TokenKind, what: string): string {
    const { name } = this;
    this.expect(kind, what);
    return name;
  }

  expectBytes(): Uint8Array {
    const contents = this.text.slice(1, -1);
    this.expect("string", "a string in double quotes");
    return unescapeBytes(contents);
  }

  /** A whole number that is not negative. */
  expectCount(what: string): number {
    const count = this.kind === "number" ? Number(this.text) : NaN;
    if (!Number.isInteger(count) || count < 0) throw this.expected(what);
    this.advance();
    return count;
  }

  expectAlignment(): number {
    const { start } = this;
    const align = this.expectCount("an alignment in bytes");
    if (align > LARGEST_ALIGN || (align & (align - 1)) !== 0) {
      throw this.error(`an alignment must be a power of two, up to 2^32, but this is ${align}`, this.since(start));
    }
    return align;
  }

  /** `addrspace(N)`, if it is there. */
  acceptAddressSpace(): number | undefined {
    if (!this.acceptWord("addrspace")) return undefined;
    return this.parenthesized(() => {
      if (!this.is("string")) return this.expectCount("an address space");
      return this.addressSpaces.get(this.expectName("string", "its name")) ?? 0;
    });
  }

  parenthesized<T>(read: () => T): T {
    this.expect("(");
    const result = read();
    this.expect(")");
    return result;
  }

  /** Items with commas between them, up to and with `closer`. */
  list<T>(closer: TokenKind, readItem: () => T): T[] {
    const items: T[] = [];
    if (this.accept(closer)) return items;
    do items.push(readItem());
    while (this.accept(","));
    if (!this.accept(closer)) throw this.expected(`',' or '${closer}'`);
    return items;
  }

  /** Passes a bracket and all that it holds, if one opens here. */
  skipGroup(): void {
    if (depthChange(this.kind) <= 0) return;
    const { start } = this;
    let depth = 0;
    do {
      if (this.kind === "end") {
        throw this.error(`this '${this.source[start]}' is never closed`, { start, end: start + 1 });
      }
      depth += depthChange(this.kind);
      this.advance();
    } while (depth > 0);
  }

  /** Lookahead: runs `read`, which may `seek` elsewhere, and then returns to this token. */
  lookAhead<T>(read: () => T): T {
    const { kind, start, end, previousStart, previousEnd, limit } = this;
    try {
      return read();
    } finally {
      this.kind = kind;
      this.start = start;
      this.end = end;
      this.previousStart = previousStart;
      this.previousEnd = previousEnd;
      this.limit = limit;
    }
  }

  /** Every rule that can lead back to itself passes through here. */
  nested<T>(read: () => T): T {
    if (this.#depth >= MAX_NESTING) throw tooDeep(this.origin);
    this.#depth++;
    try {
      return read();
    } finally {
      this.#depth--;
    }
  }

  error(message: string, origin = this.origin, notes: readonly Note[] = []): Fault {
    return new Fault("invalid", message, origin, notes);
  }

  /** What is missing at the end of a line is reported there, and not at the next line's first token. */
  expected(what: string): Fault {
    const previous = { start: this.previousStart, end: this.previousEnd };
    if (this.kind === "end") return this.error(`expected ${what}, but the text is cut off here`, previous);
    if (!this.startsLine) return this.unexpected(what);
    return this.error(`expected ${what} after ${this.#quote(previous)}`, previous);
  }

  unexpected(what: string): Fault {
    if (this.text === '"') return this.error("this string is never closed");
    return this.error(`expected ${what}, but found ${this.#quote(this.origin)}`);
  }

  #quote({ start, end }: Origin): string {
    const text = this.source.slice(start, end);
    return `'${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}'`;
  }
}
