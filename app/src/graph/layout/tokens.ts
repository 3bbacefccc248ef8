// Colours one line of either language, and wraps it to a width.

type LineTokenKind = "plain" | "keyword" | "opcode" | "type" | "local" | "global" | "label" | "number" | "string";

export interface LineToken {
  readonly kind: LineTokenKind;
  readonly text: string;
}

const NAME = String.raw`(?:"[^"]*"|[-\w.$#]+)`;
const SCALAR_TYPE = String.raw`[su]?i\d+|b?f\d+|ptr|void|half|bfloat|float|double|index|fp128|x86_fp80`;
const PATTERNS: readonly (readonly [LineTokenKind, string])[] = [
  ["label", String.raw`(?<=\blabel )%${NAME}|\^${NAME}`],
  ["local", `%${NAME}`],
  ["global", `@${NAME}`],
  ["opcode", String.raw`"\w+\.[\w.]+"(?=\()`],
  ["string", `"[^"]*"`],
  ["type", String.raw`(?:(?:\d+|[?*])x)*(?:(?:${SCALAR_TYPE})\b(?!\.\w)|(?:memref|tensor|vector)(?=<))|x\b`],
  ["number", String.raw`-?\d(?:e[-+]|[\w.])*|(?:true|false|null|undef|poison|zeroinitializer)\b`],
  ["keyword", String.raw`[a-zA-Z_][\w.]*`],
  ["plain", String.raw`\s+|[^]`],
];
const TOKEN = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join("|"), "gu");
const CALL_PREFIX = /^(?:must|no)?tail$/;
const INDENT: LineToken = { kind: "plain", text: "    " };

/** The first word of a line is its opcode. */
export function tokenize(line: string): LineToken[] {
  let hasOpcode = false;
  return Array.from(line.matchAll(TOKEN), ([text, ...groups]) => {
    const [kind] = PATTERNS[groups.indexOf(text)]!;
    hasOpcode ||= kind === "opcode";
    if (kind !== "keyword" || hasOpcode || CALL_PREFIX.test(text)) return { kind, text };
    hasOpcode = true;
    return { kind: "opcode", text };
  });
}

/** How many cells of a monospace font the text takes. East Asian scripts and emoji take two. */
export function columnsOf(text: string): number {
  return text.length + (text.match(/[\u2e80-\ud7a3\uff00-\uff60]/g)?.length ?? 0);
}

export const textOf = (tokens: readonly LineToken[]): string => tokens.map((token) => token.text).join("");

export const truncate = (text: string, limit: number): string =>
  text.length > limit ? `${text.slice(0, limit - 1)}…` : text;

/** Where text that is too long had best break, in order. */
const BREAKS = ["], ", "(", ", ", " "];

function breakOf(text: string, limit: number): number {
  const fitting = text.slice(0, limit);
  const places = BREAKS.map((mark) => fitting.lastIndexOf(mark) + mark.length);
  return places.find((place) => place > limit / 2) ?? limit;
}

/** Breaks a line into pieces of at most `limit` characters. Those after the first are indented. */
export function wrapTokens(tokens: readonly LineToken[], limit: number): LineToken[][] {
  const text = textOf(tokens);
  const pieces: LineToken[][] = [];
  for (let start = 0; start < text.length;) {
    const indent = start === 0 ? [] : [INDENT];
    const room = limit - textOf(indent).length;
    const end = text.length - start <= room ? text.length : start + breakOf(text.slice(start), room);
    pieces.push([...indent, ...slice(tokens, start, end)]);
    start = end;
  }
  return pieces;
}

function slice(tokens: readonly LineToken[], start: number, end: number): LineToken[] {
  let offset = 0;
  return tokens.flatMap(({ kind, text }) => {
    const kept = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    offset += text.length;
    return kept ? [{ kind, text: kept }] : [];
  });
}
