// A file: its `// -----` parts, and going on after an op at the top of a module that cannot be read.
import { Fault, type Diagnostic } from "@phiddle/ir";
import { Operation } from "../tree/operation.ts";
import { Parser, type Grammar } from "./parser.ts";

const SEPARATOR = /^[ \t]*\/\/ -----[ \t]*$/gm;
const BRACE_OR_LINE = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|\/\/.*|[{}]|[\r\n][ \t]*/g;
const FUNCTION_START = /"?(?:func\.)?func\b(?!\.)/y;
const MEMBER_START = /[}#!%"]|module\b|[a-z_]\w*\.\w|func\b/y;

function startsAt(pattern: RegExp, text: string, position: number): boolean {
  pattern.lastIndex = position;
  return pattern.test(text);
}

/** Where the next op begins: once the braces since `start` have closed or, if one is missing, at the next function. */
function nextMember(text: string, start: number): number {
  let indent = 0;
  while (/[ \t]/.test(text[start - indent - 1] ?? "")) indent++;
  let depth = 0;
  BRACE_OR_LINE.lastIndex = start;
  for (let found; (found = BRACE_OR_LINE.exec(text));) {
    const [piece] = found;
    const end = found.index + piece.length;
    if (piece === "{") depth++;
    if (piece === "}" && --depth < 0) return found.index;
    if (!/^[\r\n]/.test(piece)) continue;
    const isOutdented = piece.length - 1 <= indent;
    if (depth === 0 && startsAt(MEMBER_START, text, end)) return end;
    if (isOutdented && startsAt(FUNCTION_START, text, end)) return end;
  }
  return text.length;
}

function parsePart(
  text: string,
  start: number,
  grammar: Grammar,
  diagnostics: Diagnostic[],
  afterMember?: Parser["afterMember"],
): Operation {
  const parser: Parser = new Parser(text, start, grammar, (fault: Fault, opStart, op) => {
    const isUnclosedModule = op?.name === "builtin.module" && parser.isAtEnd;
    if (!isUnclosedModule) parser.moveTo(nextMember(text, opStart));
    if (op) Object.assign(op, { fault, extent: parser.since(opStart) });
    else diagnostics.push(fault.diagnostic);
  });
  parser.afterMember = afterMember;
  const module = new Operation("builtin.module", { start, end: start }, undefined);
  try {
    parser.regionBody(parser.emptyRegion(module), [], true);
    if (!parser.isAtEnd) parser.fail("this '}' closes nothing");
  } catch (error) {
    if (!(error instanceof Fault) || error.status === "limit") throw error;
    diagnostics.push(error.diagnostic);
  }
  return module;
}

/** An implicit module for each part. An op that could not be read keeps its `fault`; other errors go to `diagnostics`. */
export function parseFile(
  text: string,
  grammar: Grammar,
  diagnostics: Diagnostic[],
  afterMember?: Parser["afterMember"],
): Operation[] {
  const starts = [0, ...[...text.matchAll(SEPARATOR)].map(({ index }) => index)];
  return starts.map((start, part) =>
    parsePart(text.slice(0, starts[part + 1]), start, grammar, diagnostics, afterMember),
  );
}
