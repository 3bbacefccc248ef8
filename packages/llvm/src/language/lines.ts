// How the lines of LLVM IR begin.
import { anyOf, type LineSyntax, MISSPELT_HEADER, NAME_PATTERN as NAME, startingWith } from "@phiddle/ir";

const { raw } = String;

/** As a demangler leaves it, without quotes. */
const DEMANGLED = raw`(?=[^=]*?(?:::|[(<]| for ))[^";@]+?`;
const TYPE_WORD = raw`(?:void|i\d+|ptr|half|b?float|double|\w*fp\d+)`;

export const lines: LineSyntax = {
  lineComment: ";",
  escapesQuotes: false,
  nestsFunctions: false,
  printedHeader: /define /,
  keyword: "define",
  header: anyOf(
    raw`(?<![a-z#])define\s[^@;]{0,300}?(?:\b${TYPE_WORD}|[*>})\]]|%${NAME})\s*@(?:${NAME}\s*\(|[^"@;]{0,80}?(?:::|\())`,
  ),
  starts: [
    ["function", startingWith(raw`define\b(?:.*(?:@|\w\(|\{$)|(?:.*\b${TYPE_WORD})?\W*$)`)],
    ["module", startingWith(raw`source_filename\s*=`)],
    ["numbered", startingWith(raw`attributes\s*#\d`, raw`[!^]${NAME}\s*=`)],
    ["comment", startingWith(raw`/\*`)],
    [
      "other",
      startingWith(
        raw`declare\b(?:.*(?:@|\w\()|(?:.*\b${TYPE_WORD})?\W*$)`,
        raw`@${NAME}\s*=`,
        raw`[@$]${DEMANGLED} = [a-z]`,
        raw`%${NAME}\s*=\s*(?:type\b|$)`,
        raw`\$${NAME}\s*=\s*comdat\b`,
        raw`target\s+(?:triple|datalayout)\s*=`,
        raw`module\s+asm\b`,
        raw`deplibs\s*=`,
        raw`uselistorder(?:_bb)?\s`,
      ),
    ],
    ["function", startingWith(MISSPELT_HEADER)],
  ],
  continuation: startingWith(
    raw`[,{}\])]|=(?!>)|[<[]\s*(?:\{|\d+ x |${TYPE_WORD}\b)|[#!]\d|!dbg|c?"|@${NAME}\s*\(`,
    raw`(?:i\d+|ptr|zeroinitializer|nounwind|readnone|readonly|(?:local_)?unnamed_addr|align \d+)\b`,
  ),
  instruction: startingWith(
    raw`%${NAME}\s*=\s*[a-z]+ `,
    raw`(?:ret|br|store|switch|(?:tail )?call) (?:${TYPE_WORD}\b|label\b|[<{[%])`,
    "unreachable$",
  ),
};
