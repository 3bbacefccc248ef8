// Parses a file: each `// -----` part as a module, with error recovery. After an op at the top of a module fails to
// parse, parsing resumes at the next one, so a fault in one function leaves the others usable.
import { Fault, type Diagnostic } from "@phiddle/ir";
import { Operation } from "../tree/operation.ts";
import { type OpGrammar, Parser } from "./parser.ts";

const SEPARATOR = /^[ \t]*\/\/ -----[ \t]*$/gm;
const BRACKET_OR_LINE = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"|(?:\/\/.*)?(?:\r\n?|\n)([ \t]*)|\/\/.*|->|[{}()[\]<>]/g;
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "<": ">" };
/** Matches after a token that cannot end an op. */
const UNFINISHED = /(?<=(?:[,:=]|->)[ \t]{0,80})/y;
const FUNCTION_START = /"?(?:func\.)?func[\s"]/y;
const MEMBER_START = /[}#!%]|\{-#|"[^"\r\n]*"\s*\(|module\b|[a-z_]\w*\.\w|func\b/y;

function startsAt(pattern: RegExp, text: string, position: number): boolean {
  pattern.lastIndex = position;
  return pattern.test(text);
}

/** Where the next op begins: once the brackets since `start` have closed or, if one is missing, at the next function. */
function nextMember(text: string, start: number): number {
  let indent = 0;
  while (/[ \t]/.test(text[start - indent - 1] ?? "")) indent++;
  // For each brace that is open, and for the text outside them, the other brackets that are awaited there.
  const levels: string[][] = [[]];
  BRACKET_OR_LINE.lastIndex = start;
  for (let found; (found = BRACKET_OR_LINE.exec(text));) {
    const [piece, nextIndent] = found;
    const end = found.index + piece.length;
    const awaited = levels.at(-1)!;
    if (piece === "{") levels.push([]);
    else if (piece === "}" && levels.length === 1) return found.index;
    else if (piece === "}") levels.pop();
    else if (piece === awaited.at(-1)) awaited.pop();
    else if (piece in CLOSERS) awaited.push(CLOSERS[piece]!);
    if (nextIndent === undefined) continue;
    const isOutdented = nextIndent.length <= indent;
    const isOver = levels.length === 1 && awaited.length === 0 && !startsAt(UNFINISHED, text, found.index);
    if (isOver && startsAt(MEMBER_START, text, end)) return end;
    if (isOutdented && startsAt(FUNCTION_START, text, end)) return end;
  }
  return text.length;
}

function parsePart(
  text: string,
  start: number,
  grammar: OpGrammar,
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
  grammar: OpGrammar,
  diagnostics: Diagnostic[],
  afterMember?: Parser["afterMember"],
): Operation[] {
  const starts = [0, ...[...text.matchAll(SEPARATOR)].map(({ index }) => index)];
  return starts.map((start, part) =>
    parsePart(text.slice(0, starts[part + 1]), start, grammar, diagnostics, afterMember),
  );
}
