// Tokens that are just fine enough to find names. Reading them never fails, so a function with an error has them too.
import type { Language, Span } from "@phiddle/protocol";

export interface Token extends Span {
  readonly text: string;
}

const TOKENS: Record<Language, RegExp> = {
  llvm: /(;.*|\/\*[^]*?(?:\*\/|$))|[%@]?"[^"\r\n]*"|%[-\w$.]*#[-\w$.#%]*|[%@!#]?[-\w$.]+(?:#[-\w$.#]*(?=:))?|\S/g,
  mlir: /(\/\/(?! -----[ \t]*$).*)|\/\/ -----|@?"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|[%^][-\w$.]+|[@!#]?[\w$.]+|\S/gm,
};

export function* tokensOf(
  text: string,
  language: Language,
  span: Span = { start: 0, end: text.length },
): Generator<Token> {
  for (const match of text.slice(span.start, span.end).matchAll(TOKENS[language])) {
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
