// Fits LLVM's lexer to Alive2's text, in which no name has quotes: `%#1`, `%loop#2`, `%#range_0_noundef %x`.
import { Reader } from "../parser/tokens/reader.ts";

/** What a line may hold that LLVM has no token for, each with a respelling of the same length. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  // Labels had a sigil until 2023.
  [/^([ \t]*)%(?=.*:[ \t]*$)/gm, "$1 "],
  [/label #/g, "label%#"],
  // A call marks where its variable arguments begin: `@printf(ptr %s..., i32 1)`.
  [/(?<=[^ .])\.\.\.(?=[^ .)\r\n])/g, "   "],
];

/** The lines that define names. */
const DEFINITIONS = [
  /^[ \t]*[%@](.+?) = /gm,
  /^[ \t]*([^\s;].*):[ \t]*$/gm,
  /^[ \t]*(?:define|declare) [^@\r\n]*@([^(\r\n]+)/gm,
  /%(#\w+)/g,
];

export function aliveReader(text: string): Reader {
  const source = RESPELLINGS.reduce((all, [pattern, spelling]) => all.replace(pattern, spelling), text);
  const names = DEFINITIONS.flatMap((pattern) => Array.from(source.matchAll(pattern), ([, name]) => name!.trimEnd()));
  return new Reader(source, [...new Set(names.filter((name) => /[^-\w$.]/.test(name)))].toSorted());
}
