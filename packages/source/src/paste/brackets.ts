// Follows brackets from line to line, past strings and comments.
import type { LineSyntax } from "@phiddle/ir";

const MARK = /[{}()[\]";/]/g;

export class Brackets {
  braces = 0;
  /** Round and square ones. */
  others = 0;
  /** What ends the string or block comment that the last line left open. */
  awaited: '"' | "*/" | undefined;
  readonly #syntax: LineSyntax;

  constructor(syntax: LineSyntax) {
    this.#syntax = syntax;
  }

  /** Returns the line without its trailing comment. */
  read(text: string): string {
    let index = this.awaited ? this.#skip(text, 0, this.awaited) : 0;
    for (MARK.lastIndex = index; MARK.test(text); MARK.lastIndex = index) {
      index = MARK.lastIndex;
      switch (text[index - 1]) {
        case "{":
          this.braces++;
          break;
        case "}":
          this.braces--;
          break;
        case "(":
        case "[":
          this.others++;
          break;
        case ")":
        case "]":
          this.others--;
          break;
        case '"':
          index = this.#skip(text, index, '"');
          break;
        case ";":
        case "/":
          if (text.startsWith(this.#syntax.lineComment, index - 1)) return text.slice(0, index - 1);
          if (text.startsWith("/*", index - 1)) index = this.#skip(text, index + 1, "*/");
          break;
        default:
      }
    }
    return text;
  }

  #skip(text: string, from: number, closer: '"' | "*/"): number {
    const hasEscapes = closer === '"' && this.#syntax.escapesQuotes;
    for (let index = from; index < text.length; index++) {
      if (hasEscapes && text[index] === "\\") index++;
      else if (text.startsWith(closer, index)) {
        this.awaited = undefined;
        return index + closer.length;
      }
    }
    // In a body, a string that runs on is a slip, and must not hide the brace that ends the function.
    this.awaited = closer === '"' && this.braces > 0 ? undefined : closer;
    return text.length;
  }
}
