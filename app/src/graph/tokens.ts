// Colours one line of either language, and shortens it to a width.

export type TokenKind = "plain" | "keyword" | "opcode" | "type" | "local" | "global" | "label" | "number" | "string";

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
}

const NAME = String.raw`(?:"[^"]*"|[-\w.$#]+)`;
const SCALAR_TYPE = String.raw`[su]?i\d+|b?f\d+|ptr|void|half|bfloat|float|double|index|fp128|x86_fp80`;
const PATTERNS: readonly (readonly [TokenKind, string])[] = [
  ["label", String.raw`(?<=\blabel )%${NAME}|\^${NAME}`],
  ["local", `%${NAME}`],
  ["global", `@${NAME}`],
  ["string", `"[^"]*"`],
  ["type", String.raw`(?:(?:\d+|\?)x)*(?:${SCALAR_TYPE})\b|(?:memref|tensor|vector)(?=<)|x\b`],
  ["number", String.raw`-?\d(?:e[-+]|[\w.])*|(?:true|false|null|undef|poison|zeroinitializer)\b`],
  ["keyword", String.raw`[a-zA-Z_][\w.]*`],
  ["plain", String.raw`\s+|[^]`],
];
const TOKEN = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join("|"), "gu");
const CALL_PREFIX = /^(?:must|no)?tail$/;
const ELLIPSIS: Token = { kind: "plain", text: "…" };

/** The first word of a line is its opcode. */
export function tokenize(line: string): Token[] {
  let hasOpcode = false;
  return Array.from(line.matchAll(TOKEN), ([text, ...groups]) => {
    const [kind] = PATTERNS[groups.indexOf(text)]!;
    if (kind !== "keyword" || hasOpcode || CALL_PREFIX.test(text)) return { kind, text };
    hasOpcode = true;
    return { kind: "opcode", text };
  });
}

/** How many cells of a monospace font the text takes. East Asian scripts and emoji take two. */
export function columnsOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7a3\uff00-\uff60]/g)?.length ?? 0);
}

export const textOf = (tokens: readonly Token[]): string => tokens.map((token) => token.text).join("");

/** Cuts from the middle, since a line opens with its result and opcode and ends with its operands. */
export function shorten(tokens: readonly Token[], limit: number): readonly Token[] {
  const { length } = textOf(tokens);
  if (length <= limit) return tokens;
  const head = Math.ceil(limit * 0.55);
  return [...slice(tokens, 0, head), ELLIPSIS, ...slice(tokens, length - (limit - head - 1), length)];
}

export const shortenText = (text: string, limit: number): string => textOf(shorten([{ kind: "plain", text }], limit));

function slice(tokens: readonly Token[], start: number, end: number): Token[] {
  let offset = 0;
  return tokens.flatMap(({ kind, text }) => {
    const kept = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += text.length;
    return kept ? [{ kind, text: kept }] : [];
  });
}
