// How the lines of MLIR begin.
import { anyOf, type LineSyntax, MISSPELT_HEADER, NAME_PATTERN as NAME, startingWith } from "@phiddle/ir";

const { raw } = String;

const OP = raw`[a-z_]\w*\.[\w.]+`;
const FUNC = raw`(?:\w+\.)?func\s+(?:[a-z_]+\s+){0,3}@`;

export const lines: LineSyntax = {
  lineComment: "//",
  escapesQuotes: true,
  nestsFunctions: true,
  printedHeader: /[ \t]*(?:\w+\.func\s|"\w+\.func")/,
  keyword: "func",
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
