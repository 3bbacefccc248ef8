// Finds IR that is incomplete or ambiguous, and IR that cleaning would otherwise drop without a word.
import { type Diagnostic, Fault, type Language, type LineSyntax } from "@phiddle/ir";
import { Brackets } from "./brackets.ts";
import type { Entity, TopLevel } from "./entities.ts";
import { headOf, kindOf, type Line, originOf } from "./lines.ts";

const DIFF_MARK = /^[-+]\s*(?:[%@!^};]|[a-z]\w*[ .:])/;
const ELISION = /^[[(<]?(?:\.{3,}|…|snip(?:ped)?)[\])>]?$|^(?:\.{3}|…) .*(?:\.{3}|…)$/;
const RESEMBLES_IR = /^[@%!$#][-\w$."]+\s*=|^@\S+ .*\b(?:global|constant)\b|@[\w$."]+\(|= ["{]|target datalayout|^\}$/;
const CURLY_QUOTE = /[“”„‟]/;

const codeOf = (line: Line): string => headOf(line.text.trim());

function diagnosticAt(severity: Diagnostic["severity"], line: Line, message: string): Diagnostic {
  return { severity, message, origin: originOf(line) };
}

/** A diff holds two programs, and running a mixture of them would mislead. */
export function refuseDiff({ entities, strays }: TopLevel, syntax: LineSyntax): void {
  const isChanged = (line: Line): boolean => DIFF_MARK.test(line.text);
  const isChangedEntity = (line: Line): boolean => isChanged(line) && kindOf(line.text.slice(1), syntax) !== undefined;
  const changed =
    entities.find(({ lines }) => lines.some(isChanged))?.lines.find(isChanged) ?? strays.flat().find(isChangedEntity);
  if (!changed) return;
  const message = "this looks like a diff, which holds two versions of the code: paste the old file or the new one";
  throw new Fault("invalid", message, originOf(changed));
}

/** For a text with no whole function. Beside whole ones, the parser reports it, and they can still run. */
export function refuseCutOff({ kind, first, lines, isCutOff }: Entity): void {
  if (!isCutOff) return;
  const message = `the ${kind} is cut off here: paste all of it, down to its closing '}'`;
  const note = { message: "it begins here", origin: originOf(first) };
  throw new Fault("invalid", message, originOf(lines.at(-1) ?? first), [note]);
}

/** They are text inside a string or a comment, and a word processor's doing anywhere else. */
export function refuseCurlyQuotes({ lines }: Entity, syntax: LineSyntax): void {
  if (!lines.some(({ text }) => CURLY_QUOTE.test(text))) return;
  const brackets = new Brackets(syntax);
  for (const line of lines) {
    const wasOpen = brackets.awaited;
    const code = brackets.read(line.text);
    if (wasOpen || brackets.awaited) continue;
    const quoted = syntax.escapesQuotes ? /"[^"\\]*(?:\\.[^"\\]*)*"/g : /"[^"]*"|\/\*.*?\*\//g;
    const column = code.replace(quoted, (text) => " ".repeat(text.length)).search(CURLY_QUOTE);
    if (column < 0) continue;
    const message = 'this is a curly quote, as word processors and chat tools make: change each to a straight one (")';
    throw new Fault("invalid", message, { start: line.start + column, end: line.start + column + 1 });
  }
}

export function findElision({ lines }: Entity): Diagnostic | undefined {
  // After a comma, three dots are the end of a list of parameters.
  const followsComma = (index: number): boolean => lines[index - 1]?.text.trimEnd().endsWith(",") ?? false;
  const elided = lines.find((line, index) => ELISION.test(codeOf(line)) && !followsComma(index));
  return elided && diagnosticAt("error", elided, "some lines seem to have been left out here: paste all of the code");
}

/** At most one diagnostic for a run of lines that is about to be ignored. */
export function reviewStrays(
  run: readonly Line[],
  lastDump: number,
  { title, lines: syntax }: Language,
): Diagnostic | undefined {
  const isInstruction = (line: Line): boolean => syntax.instruction.test(codeOf(line));
  const lastOfBody = run.find((line, index) => isInstruction(line) && run[index + 1]?.text.trim() === "}");
  const instruction = run.find(isInstruction);
  if (instruction && lastOfBody) {
    return diagnosticAt(
      "error",
      instruction,
      "this function is cut off at its start: paste all of it, from its header",
    );
  }
  // A loop pass dumps its loop with no function around it, and a later dump has the whole.
  if (instruction && instruction.start < lastDump) return undefined;
  if (instruction) {
    return diagnosticAt("warning", instruction, "this instruction is outside any function, and was ignored");
  }
  const suspect = run.find((line) => RESEMBLES_IR.test(codeOf(line)));
  if (!suspect) return undefined;
  return diagnosticAt("warning", suspect, `this line was ignored: it does not begin like a line of ${title}`);
}
