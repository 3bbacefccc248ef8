// The little that cleaning needs to know of each language: how its lines begin.
import type { Language } from "@phiddle/protocol";

/** `numbered` is what a printer numbers afresh each time, and `module` begins a whole module. */
export type EntityKind = "function" | "module" | "numbered" | "alias" | "comment" | "other";

/** All but `header` match a line without its indentation. */
export interface Syntax {
  readonly title: string;
  readonly lineComment: string;
  /** `\"` does not end a string. */
  readonly escapesQuotes: boolean;
  /** Functions stand inside other things, and one without a body begins like any other. */
  readonly nestsFunctions: boolean;
  /** The start of a function, anywhere in a line. Prose is unlikely to match it. */
  readonly header: RegExp;
  /** What may stand at the top level. The first match counts. */
  readonly starts: readonly (readonly [EntityKind, RegExp])[];
  /** A line that carries on the entity before it. */
  readonly continuation: RegExp;
  /** A line that belongs in a function's body. */
  readonly instruction: RegExp;
}

const anyOf = (...alternatives: string[]): RegExp => new RegExp(alternatives.join("|"));
const startingWith = (...alternatives: string[]): RegExp => new RegExp(`^(?:${alternatives.join("|")})`);
const { raw } = String;

const NAME = raw`(?:[-\w$.\\]+|"[^"]*")`;
/** As a demangler leaves it, without quotes. */
const DEMANGLED = raw`(?=[^=]*?(?:::|[(<]| for ))[^";@]+?`;
const TYPE_WORD = raw`(?:void|i\d+|ptr|half|b?float|double|\w*fp\d+)`;
/** A header whose first word is misspelt. It goes to the parser, which says what it expected. */
const MISSPELT_HEADER = raw`\w+ [^@]*@${NAME}\(.*\{$`;

const llvm: Syntax = {
  title: "LLVM IR",
  lineComment: ";",
  escapesQuotes: false,
  nestsFunctions: false,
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

const OP = raw`[a-z_]\w*\.[\w.]+`;
const FUNC = raw`(?:\w+\.)?func\s+(?:[a-z_]+\s+){0,3}@`;

const mlir: Syntax = {
  title: "MLIR",
  lineComment: "//",
  escapesQuotes: true,
  nestsFunctions: true,
  header: anyOf(raw`(?<![a-z_.])(?:[a-z]+\.)?func\s+(?:[a-z_]+\s+){0,3}@${NAME}\s*\(`, raw`"[a-z]+\.func"\(`),
  starts: [
    ["function", startingWith(FUNC, raw`"\w+\.func"\(`)],
    ["module", startingWith(raw`(?:builtin\.)?module\s*(?:[@{]|attributes\b|$)`, raw`"builtin\.module"\(`)],
    ["alias", startingWith(raw`[#!][\w$.]+\s*=`)],
    ["other", startingWith(raw`\{-#`, raw`"${OP}"\(\)`, raw`${OP}\s+(?:(?:\w+|"\w+")\s+){0,4}@`, raw`${OP}\s[^%]*\{$`)],
    ["other", startingWith(raw`llvm\.(?:mlir\.\w|module_flags)`)],
    ["function", startingWith(MISSPELT_HEADER)],
  ],
  continuation: startingWith(raw`[,:={}\])]|->|>$|<?\(\W*[%d)]|attributes\s*\{|loc\(`),
  instruction: startingWith(raw`%[^=]*=\s*"?${OP}`, raw`${OP} %`, raw`return(?: %|$)`),
};

export const SYNTAX: Readonly<Record<Language, Syntax>> = { llvm, mlir };
export const LANGUAGES: readonly Language[] = ["llvm", "mlir"];

/** Patterns see no more of a line than this, which keeps them quick on a line of any length. */
export const headOf = (text: string): string => text.slice(0, 2000);

/** The kind of top-level entity that a trimmed line begins, if any. */
export function kindOf(code: string, syntax: Syntax): EntityKind | undefined {
  const head = headOf(code);
  return syntax.starts.find(([, begins]) => begins.test(head))?.[0];
}
