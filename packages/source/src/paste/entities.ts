// Divides the lines into top-level entities (functions, globals, metadata, ...) and the stray text between them.
import type { EntityKind, LineSyntax } from "@phiddle/ir";
import { Brackets } from "./brackets.ts";
import { headOf, indentOf, kindOf, type Line } from "./lines.ts";

export interface Entity {
  readonly kind: EntityKind;
  readonly first: Line;
  readonly lines: readonly Line[];
  /** It ends with a brace still open. */
  readonly isCutOff: boolean;
}

export interface TopLevel {
  readonly entities: Entity[];
  /** The lines between two entities, without the blank ones and comments. No run is empty. */
  readonly strays: Line[][];
}

export const FENCE = /^(?:```|~~~)/;

export function splitTopLevel(lines: readonly Line[], syntax: LineSyntax): TopLevel {
  const entities: Entity[] = [];
  const strays: Line[][] = [];
  let run: Line[] = [];
  for (let index = 0, line = lines[0]; line; line = lines[index]) {
    const code = line.text.trim();
    const kind = kindOf(code, syntax);
    if (kind) {
      const { end, isCutOff } = findEnd(lines, index, kind, syntax);
      entities.push({ kind, first: line, lines: lines.slice(index, end), isCutOff });
      run = [];
      index = end;
    } else {
      if (!holdsNoCode(code, syntax)) {
        if (run.length === 0) strays.push(run);
        run.push(line);
      }
      index++;
    }
  }
  return { entities, strays };
}

const holdsNoCode = (code: string, syntax: LineSyntax): boolean => code === "" || code.startsWith(syntax.lineComment);

function findEnd(
  lines: readonly Line[],
  first: number,
  kind: EntityKind,
  syntax: LineSyntax,
): { end: number; isCutOff: boolean } {
  const brackets = new Brackets(syntax);
  let awaitsBody = kind === "function" && !syntax.nestsFunctions;
  let hasName = false;
  let isOpen = true;
  let end = first;
  let closingBrace: number | undefined;
  for (let index = first, line = lines[first]; line; line = lines[++index]) {
    const text = line.text.trim();
    if (index > first && brackets.awaited !== "*/") {
      if (!brackets.awaited && holdsNoCode(text, syntax)) continue;
      if (interrupts(text, kind, brackets, syntax)) break;
      if (!isOpen && !carriesOn(line, lines[first], index === end, kind, syntax)) break;
    }
    const code = brackets.read(text).trimEnd();
    end = index + 1;
    if (code === "}" && !syntax.nestsFunctions) closingBrace = end;
    // Braces before the name are those of the type that the function returns.
    hasName ||= /[@(]/.test(code);
    if (hasName && (brackets.braces > 0 || code.endsWith("}"))) awaitsBody = false;
    isOpen = awaitsBody || needsMore(code, brackets);
  }
  // With its closing brace in place, the slip is elsewhere, and the parser will point at it.
  if (brackets.braces > 0 && closingBrace) return { end: closingBrace, isCutOff: false };
  return { end, isCutOff: brackets.braces > 0 && (kind === "function" || kind === "module") };
}

function needsMore(code: string, brackets: Brackets): boolean {
  if (brackets.braces > 0 || brackets.awaited) return true;
  return (brackets.others > 0 && !code.startsWith("}")) || /(?:[,=:]|->)$/.test(code.slice(-2));
}

/** Whether a line ends the entity even if brackets are open. */
function interrupts(text: string, kind: EntityKind, brackets: Brackets, syntax: LineSyntax): boolean {
  if (FENCE.test(text)) return true;
  if (brackets.braces <= 0) return kindOf(text, syntax) !== undefined;
  if (syntax.nestsFunctions) return false;
  return kind === "function" ? /^define\s/.test(text) : kindOf(text, syntax) !== undefined;
}

/** Whether a line belongs to an entity that could have ended before it. */
function carriesOn(
  line: Line,
  first: Line | undefined,
  isAdjacent: boolean,
  kind: EntityKind,
  syntax: LineSyntax,
): boolean {
  const text = headOf(line.text.trim());
  if (kind === "comment") return false;
  if (text === "{") return true;
  if (!isAdjacent || (kind === "function" && !syntax.nestsFunctions && !/^[@{]/.test(text))) return false;
  return syntax.continuation.test(text) || (first !== undefined && indentOf(line) >= indentOf(first) + 2);
}
